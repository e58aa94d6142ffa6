package org.bieming.benchmarks.vectors;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Programs;
import org.bieming.benchmarks.harness.Result;
import org.bieming.builder.corpus.word.SegmentedText;
import org.bieming.builder.corpus.word.Sentences;
import org.bieming.builder.vectors.VectorFiles;
import org.bieming.builder.vectors.Word2VecSettings;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.work.Progress;

/**
 * {@code vectors train} beside gensim in its {@code corpus_file} mode: from a file of words to a file of vectors, with
 * negative sampling and the same settings, the learning rate included.
 */
public record Word2VecRow(String work, String model) implements Benchmark {
    public static final Benchmark SKIPGRAM = new Word2VecRow("skip-gram", "skipgram");
    public static final Benchmark CBOW = new Word2VecRow("CBOW", "cbow");

    private static final int DIMENSION = Word2VecSettings.DEFAULT.dimension();
    private static final int EPOCHS = Word2VecSettings.DEFAULT.epochs();

    @Override
    public List<Result> run(Inputs inputs) throws Exception {
        inputs.requirePython();
        Programs programs = new Programs(inputs);
        Path folder = inputs.newFolder();
        Path tokens = writeTokens(inputs, folder.resolve("tokens"));
        Path ours = folder.resolve("ours");
        Path theirs = folder.resolve("theirs");
        int threads = inputs.threads();
        double one = train(programs, tokens, ours, 1);
        double two = train(programs, tokens, ours, 2);
        double all = threads == 2 ? two : train(programs, tokens, ours, threads);
        double peer = programs.peer("train", tokens, theirs, threads, model, "ns", DIMENSION, EPOCHS);
        List<Result> results = new ArrayList<>();
        results.add(Result.cost(work, "gensim", "s", all, peer));
        results.add(Result.cost(work + ", two threads", "itself on one", "s", two, one));
        WordVectors ourVectors = VectorFiles.read(ours).normalized();
        WordVectors theirVectors = VectorFiles.read(theirs).normalized();
        for (Path ratings : inputs.wordSimilarities()) {
            double score = WordSimilarity.score(ourVectors, ratings);
            double peerScore = WordSimilarity.score(theirVectors, ratings);
            String label = work + ", " + ratings.getFileName();
            results.add(Result.rate(label, "gensim", "Spearman", score, peerScore));
        }
        return results;
    }

    private double train(Programs programs, Path tokens, Path out, int threads) throws Exception {
        return programs.bieming("vectors", "train", tokens, "--out=" + out, "--model=" + model, "--threads=" + threads);
    }

    private static Path writeTokens(Inputs inputs, Path file) throws IOException {
        SegmentedText text = SegmentedText.of(
                inputs.documents()::forEach, List.of(), word -> true, inputs.threads(), Progress.SILENT);
        Sentences lines = text.lines();
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int line = 0; line < lines.count(); line++) {
                for (int at = lines.start(line); at < lines.end(line); at++) {
                    out.append(text.words().get(lines.words()[at])).append(at + 1 < lines.end(line) ? ' ' : '\n');
                }
            }
        }
        return file;
    }
}
