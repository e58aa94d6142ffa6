package org.bieming.benchmarks.search;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Meters;
import org.bieming.benchmarks.harness.Result;
import org.bieming.builder.vectors.NearRow;
import org.bieming.builder.vectors.NeighbourGraph;
import org.bieming.builder.vectors.VectorFiles;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.lexicon.LexiconBuilder;
import org.bieming.lexicon.LexiconFile;
import org.bieming.text.TermKey;

/** Passes the commonest words through each token filter, which adds their five nearest in the same vectors. */
public final class NeighboursRow implements Benchmark {
    private static final int VOCABULARY = 20_000;
    private static final int NEIGHBOURS = 5;

    @Override
    public List<Result> run(Inputs inputs) throws Exception {
        WordVectors vectors = VectorFiles.read(inputs.lexicon().vectorsFile()).normalized();
        List<String> words = vectors.words().subList(0, Math.min(VOCABULARY, vectors.size()));
        Path folder = inputs.newFolder();
        writeLexicon(vectors, words, inputs.threads(), folder.resolve("lexicon.bin"));
        writeModel(vectors, words, folder.resolve("model.zip"));
        try (Analyzer ours = analyzer(folder, "biemingAlias", "lexicon", "lexicon.bin", "neighbours", "related");
                Analyzer theirs = analyzer(
                        folder,
                        "Word2VecSynonym",
                        "model",
                        "model.zip",
                        "minAcceptedSimilarity",
                        "0.01",
                        "maxSynonymsPerTerm",
                        String.valueOf(NEIGHBOURS))) {
            double[] seconds = Meters.bestSeconds(5, () -> analyse(ours, words), () -> analyse(theirs, words));
            double perWord = 1e6 / words.size();
            return List.of(Result.cost(
                    "five neighbours of a token",
                    "Word2VecSynonymFilter",
                    "µs",
                    seconds[0] * perWord,
                    seconds[1] * perWord));
        }
    }

    private static Analyzer analyzer(Path folder, String filter, String... settings) throws IOException {
        return CustomAnalyzer.builder(folder)
                .withTokenizer("keyword")
                .addTokenFilter(filter, settings)
                .build();
    }

    private static void analyse(Analyzer analyzer, List<String> words) throws IOException {
        long tokens = 0;
        for (String word : words) {
            try (TokenStream stream = analyzer.tokenStream("text", word)) {
                for (stream.reset(); stream.incrementToken(); ) {
                    tokens++;
                }
                stream.end();
            }
        }
        if (tokens < 2L * words.size()) {
            throw new IllegalStateException("a filter added hardly any neighbours, so its time means nothing");
        }
    }

    private static void writeLexicon(WordVectors vectors, List<String> words, int threads, Path file)
            throws IOException {
        List<List<NearRow>> nearest = new NeighbourGraph(vectors.matrix(), vectors.dimension(), words.size())
                .nearestToEach(NEIGHBOURS, threads);
        LexiconBuilder lexicon = new LexiconBuilder();
        for (int id = 0; id < words.size(); id++) {
            for (NearRow hit : nearest.get(id)) {
                if (!TermKey.of(words.get(id)).isEmpty()
                        && !TermKey.of(words.get(hit.id())).isEmpty()) {
                    lexicon.neighbour(words.get(id), words.get(hit.id()), hit.similarity(), false);
                }
            }
        }
        LexiconFile.write(lexicon.build(), file);
    }

    /** The form in which Deeplearning4j saves a model, the only one that the peer reads. */
    private static void writeModel(WordVectors vectors, List<String> words, Path file) throws IOException {
        StringBuilder text = new StringBuilder(words.size() + " " + vectors.dimension() + "\n");
        for (int id = 0; id < words.size(); id++) {
            text.append("B64:")
                    .append(Base64.getEncoder().encodeToString(words.get(id).getBytes(StandardCharsets.UTF_8)));
            for (float value : vectors.vector(id)) {
                text.append(' ').append(value);
            }
            text.append('\n');
        }
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("syn0.txt"));
            zip.write(text.toString().getBytes(StandardCharsets.UTF_8));
        }
    }
}
