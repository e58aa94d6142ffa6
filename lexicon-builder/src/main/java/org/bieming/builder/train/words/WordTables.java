package org.bieming.builder.train.words;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.Resources;
import org.bieming.builder.mine.neighbour.SynonymTable;
import org.bieming.builder.train.words.GlossPairs.GlossPair;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.vectors.encoded.CommonWords;
import org.bieming.builder.vectors.encoded.Language;
import org.bieming.builder.vectors.encoded.Projection;
import org.bieming.builder.vectors.encoded.ShortVector;
import org.bieming.builder.vectors.encoded.WordEncoder;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;
import org.bieming.segment.Jieba;

/** Writes the tables that {@link CommonWords} and {@link SynonymTable} read. docs/architecture.md has the command. */
public final class WordTables {
    /** In Jieba's dictionary. Rarer words are common only if they are short nouns. */
    private static final int LEAST_FREQUENCY = 50;

    private static final int LONGEST_WORD = 4;
    private static final int LONGEST_RARE_NOUN = 3;

    /** An English word is common if it is in so many of the dictionary's senses. */
    private static final int LEAST_SENSES = 2;

    private final List<Cedict.Headword> dictionary;
    private final List<Noun> nouns;
    private final Workers workers;

    private WordTables(List<Cedict.Headword> dictionary, Workers workers) {
        this.dictionary = dictionary;
        this.workers = workers;
        nouns = Noun.among(dictionary);
    }

    /** Takes the dictionary's file, and the builder's folder of resources. */
    public static void main(String[] arguments) throws IOException {
        Path resources = Path.of(arguments[1]);
        try (Workers workers = new Workers(Runtime.getRuntime().availableProcessors())) {
            WordTables tables = new WordTables(Cedict.read(Path.of(arguments[0])), workers);
            tables.writeSynonyms(fileOf(resources, SynonymTable.class, SynonymTable.FILE));
            for (Language language : Language.values()) {
                tables.writeCommonWords(language, fileOf(resources, CommonWords.class, language.fileName()));
            }
        }
    }

    private static Path fileOf(Path resources, Class<?> owner, String name) throws IOException {
        return Files.createDirectories(resources.resolve(owner.getPackageName().replace('.', '/')))
                .resolve(name);
    }

    private void writeCommonWords(Language language, Path file) throws IOException {
        Map<String, float[]> encoded = encode(language, language == Language.CHINESE ? chineseWords() : englishWords());
        Projection projection = Projection.fit(List.copyOf(encoded.values()));
        Map<String, ShortVector> vectors = new HashMap<>();
        encoded.forEach((word, vector) -> vectors.put(word, projection.shorten(vector)));
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            new CommonWords(projection, vectors).write(out);
        }
    }

    private Stream<String> chineseWords() {
        return Stream.concat(
                dictionary.stream()
                        .filter(Noun::isEveryday)
                        .map(Cedict.Headword::word)
                        .filter(word -> word.length() <= LONGEST_WORD
                                && Jieba.standard().frequency(word) >= LEAST_FREQUENCY),
                nouns.stream().map(Noun::word).filter(word -> word.length() <= LONGEST_RARE_NOUN));
    }

    private Stream<String> englishWords() {
        Map<String, Long> senses = dictionary.stream()
                .flatMap(headword -> headword.senses().stream())
                .flatMap(sense -> Arrays.stream(
                                String.join(" ", Cedict.glosses(sense)).split("[^\\w]+"))
                        .distinct())
                .collect(Collectors.groupingBy(word -> word, Collectors.counting()));
        senses.values().removeIf(count -> count < LEAST_SENSES);
        return senses.keySet().stream().filter(Language.ENGLISH::has);
    }

    private void writeSynonyms(Path file) throws IOException {
        Set<String> lines = new TreeSet<>(labelled("also-synonyms.txt"));
        for (Language language : Language.values()) {
            List<GlossPair> pairs = language == Language.CHINESE ? chinesePairs() : GlossPairs.english(nouns);
            Map<String, float[]> vectors =
                    encode(language, pairs.stream().flatMap(pair -> Stream.of(pair.one(), pair.other())));
            Function<String, float[]> vectorOf = word -> Objects.requireNonNull(vectors.get(word));
            pairs.stream()
                    .filter(pair -> VectorMath.dot(vectorOf.apply(pair.one()), vectorOf.apply(pair.other()))
                            >= pair.leastCosine())
                    .map(pair -> pair.one() + SynonymTable.SEPARATOR + pair.other())
                    .forEach(lines::add);
        }
        labelled("not-synonyms.txt").forEach(lines::remove);
        Files.write(
                file,
                Stream.concat(Stream.of(SynonymTable.HEADING), lines.stream()).toList());
    }

    /** The pairs of a list that overrules the test. Its first line says how it was made. */
    private static List<String> labelled(String list) {
        return Resources.text(WordTables.class, list).lines().skip(1).toList();
    }

    private List<GlossPair> chinesePairs() {
        Set<String> headwords = dictionary.stream().map(Cedict.Headword::word).collect(Collectors.toSet());
        return Stream.concat(GlossPairs.chinese(nouns).stream(), GlossPairs.devices(nouns, headwords).stream())
                .toList();
    }

    private Map<String, float[]> encode(Language language, Stream<String> words) {
        List<String> distinct = words.distinct().toList();
        List<float[]> encoded = WordEncoder.encode(language, distinct, workers, Progress.SILENT);
        Map<String, float[]> vectors = new TreeMap<>();
        for (int i = 0; i < distinct.size(); i++) {
            vectors.put(distinct.get(i), encoded.get(i));
        }
        return vectors;
    }
}
