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
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.work.Progress;

/** {@code vectors train} beside gensim in its {@code corpus_file} mode: from a file of words to a file of vectors. */
public record Word2VecRow(String work, String model, String loss, int dimension, int epochs, double target)
        implements Benchmark {
    public static final Benchmark SKIPGRAM =
            new Word2VecRow("skip-gram, negative sampling", "skipgram", "ns", 104, 5, 5);
    public static final Benchmark CBOW = new Word2VecRow("CBOW, negative sampling", "cbow", "ns", 104, 5, 2.5);
    public static final Benchmark SOFTMAX =
            new Word2VecRow("skip-gram, hierarchical softmax", "skipgram", "hs", 400, 3, 2.5);

    private static final double TWO_THREAD_GAIN = 1.7;
    private static final double SIMILARITY_MARGIN = 0.02;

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
        double peer = programs.peer("train", tokens, theirs, threads, model, loss, dimension, epochs);
        List<Result> results = new ArrayList<>();
        results.add(Result.cost(work, "gensim", "s", all, peer, target));
        results.add(Result.cost(work + ", two threads", "itself on one", "s", two, one, TWO_THREAD_GAIN));
        WordVectors ourVectors = VectorFiles.read(ours).normalized();
        WordVectors theirVectors = VectorFiles.read(theirs).normalized();
        for (Path ratings : inputs.wordSimilarities()) {
            double score = WordSimilarity.score(ourVectors, ratings);
            double peerScore = WordSimilarity.score(theirVectors, ratings);
            String label = work + ", " + ratings.getFileName();
            results.add(Result.rate(label, "gensim", "Spearman", score, peerScore, 1 - SIMILARITY_MARGIN / peerScore));
        }
        return results;
    }

    private double train(Programs programs, Path tokens, Path out, int threads) throws Exception {
        return programs.bieming(
                "vectors",
                "train",
                tokens,
                "--out=" + out,
                "--model=" + model,
                "--loss=" + loss,
                "--dim=" + dimension,
                "--epochs=" + epochs,
                "--threads=" + threads);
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
