package org.bieming.benchmarks.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Meters;
import org.bieming.benchmarks.harness.Result;
import org.bieming.builder.input.rule.Rule;
import org.bieming.builder.input.rule.SynonymRules;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.LexiconBuilder;
import org.bieming.lexicon.LexiconFile;
import org.bieming.segment.Jieba;

/**
 * Goes from a synonyms file of a million made-up aliases, five to a name, to a filter that is ready. Bieming compiles
 * the file and then loads the result. Each side is timed on its first run.
 */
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
        double compiling = Meters.seconds(() -> compile(folder));
        double ours =
                Meters.retainedMegabytes(() -> load(folder, seconds, 0, "biemingAlias", "lexicon", "lexicon.bin"));
        double theirs =
                Meters.retainedMegabytes(() -> load(folder, seconds, 1, "synonymGraph", "synonyms", "synonyms.txt"));
        return List.of(
                Result.cost(
                        "a million aliases, from text to a ready filter",
                        PEER,
                        "s",
                        compiling + seconds[0],
                        seconds[1]),
                Result.cost("heap for a million aliases", PEER, "MB", ours, theirs));
    }

    private static void compile(Path folder) throws IOException {
        LexiconBuilder lexicon = new LexiconBuilder();
        for (Rule rule : SynonymRules.read(folder.resolve("synonyms.txt"), null, Progress.SILENT)) {
            List<String> terms = rule.terms();
            terms.subList(1, terms.size()).forEach(alias -> lexicon.alias(terms.get(0), alias, 1));
        }
        LexiconFile.write(lexicon.build(), folder.resolve("lexicon.bin"));
    }

    private static Analyzer load(Path folder, double[] seconds, int side, String filter, String... settings)
            throws Exception {
        CustomAnalyzer.Builder builder = CustomAnalyzer.builder(folder).withTokenizer("whitespace");
        seconds[side] = Meters.seconds(() -> builder.addTokenFilter(filter, settings));
        return builder.build();
    }

    private static void write(Path folder) throws IOException {
        Random random = new Random(1);
        List<String> rules = new ArrayList<>();
        for (int i = 0; i < NAMES; i++) {
            rules.add(Stream.generate(() -> term(random))
                    .limit(1 + ALIASES_PER_NAME)
                    .collect(Collectors.joining(",")));
        }
        Files.write(folder.resolve("synonyms.txt"), rules);
    }

    private static String term(Random random) {
        int[] characters =
                random.ints(3 + random.nextInt(4), '一', '一' + CHARACTERS_IN_USE).toArray();
        return new String(characters, 0, characters.length);
    }
}
