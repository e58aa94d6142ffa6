package org.bieming.benchmarks.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Meters;
import org.bieming.benchmarks.harness.Result;
import org.bieming.lexicon.LexiconBuilder;
import org.bieming.lexicon.LexiconFile;
import org.bieming.segment.Jieba;

/** Loads a million made-up aliases, five to a name, into a filter factory. Each side is timed on its first load. */
public final class LoadingRow implements Benchmark {
    private static final int NAMES = 200_000;
    private static final int ALIASES_PER_NAME = 5;
    private static final int CHARACTERS_IN_USE = 3500;
    private static final String PEER = "SynonymGraphFilterFactory";

    @Override
    public List<Result> run(Inputs inputs) throws Exception {
        Path folder = inputs.newFolder();
        write(folder);
        // The segmenter's dictionary is loaded once in a JVM, whatever the lexicon.
        Jieba.standard();
        double[] seconds = new double[2];
        double ours =
                Meters.retainedMegabytes(() -> load(folder, seconds, 0, "biemingAlias", "lexicon", "lexicon.bin"));
        double theirs =
                Meters.retainedMegabytes(() -> load(folder, seconds, 1, "synonymGraph", "synonyms", "synonyms.txt"));
        return List.of(
                Result.cost("loading a million aliases", PEER, "s", seconds[0], seconds[1], 10),
                Result.cost("heap for a million aliases", PEER, "MB", ours, theirs, 1));
    }

    private static Analyzer load(Path folder, double[] seconds, int side, String filter, String... settings)
            throws Exception {
        CustomAnalyzer.Builder builder = CustomAnalyzer.builder(folder).withTokenizer("whitespace");
        seconds[side] = Meters.seconds(() -> builder.addTokenFilter(filter, settings));
        return builder.build();
    }

    private static void write(Path folder) throws IOException {
        Random random = new Random(1);
        LexiconBuilder lexicon = new LexiconBuilder();
        List<String> rules = new ArrayList<>();
        for (int i = 0; i < NAMES; i++) {
            String name = term(random);
            StringBuilder rule = new StringBuilder(name);
            for (int j = 0; j < ALIASES_PER_NAME; j++) {
                String alias = term(random);
                lexicon.alias(name, alias, 1);
                rule.append(',').append(alias);
            }
            rules.add(rule.toString());
        }
        LexiconFile.write(lexicon.build(), folder.resolve("lexicon.bin"));
        Files.write(folder.resolve("synonyms.txt"), rules);
    }

    private static String term(Random random) {
        int[] characters =
                random.ints(3 + random.nextInt(4), '一', '一' + CHARACTERS_IN_USE).toArray();
        return new String(characters, 0, characters.length);
    }
}
