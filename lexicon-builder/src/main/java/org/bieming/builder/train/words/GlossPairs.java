package org.bieming.builder.train.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The dictionary's part of the test for synonyms. Siblings and opposites stand close in any embedding, but a dictionary
 * translates them differently. What a dictionary confuses, the senses of one English word, an encoder holds apart.
 */
final class GlossPairs {
    private static final double LEAST_COSINE = 0.5;

    /** Needed where the dictionary's word is weak: the two have glosses of their own, or theirs is a vague one. */
    private static final double HIGH_COSINE = 0.72;

    /** A gloss that more nouns than this have is vague, as "style" and "power" are. */
    private static final int MOST_SHARERS = 7;

    private static final String DEVICE_ENDINGS = "机器仪";
    private static final Pattern DEVICE = Pattern.compile("(.{2,})[" + DEVICE_ENDINGS + "]");
    private static final Pattern ENGLISH_NOUN = Pattern.compile("[a-z]{3,}( [a-z]{3,})?");

    /** Two words that are synonyms if the encoder gives them at least this cosine. The first sorts before the second. */
    record GlossPair(String one, String other, double leastCosine) {}

    private GlossPairs() {}

    /** Nouns with the same first gloss. */
    static List<GlossPair> chinese(List<Noun> nouns) {
        Map<String, Long> sharers = nouns.stream()
                .flatMap(noun -> noun.glosses().stream())
                .collect(Collectors.groupingBy(gloss -> gloss, Collectors.counting()));
        List<GlossPair> pairs = new ArrayList<>();
        nouns.stream()
                .collect(Collectors.groupingBy(noun -> noun.glosses().get(0)))
                .forEach((gloss, group) -> forEachPair(group, Noun::word, (one, other) -> {
                    boolean sure = sharers.getOrDefault(gloss, 0L) <= MOST_SHARERS && shareHalf(one, other);
                    pairs.add(new GlossPair(one.word(), other.word(), sure ? LEAST_COSINE : HIGH_COSINE));
                }));
        return pairs;
    }

    /**
     * A device goes by any of three endings: 搅拌机 and 搅拌器. Where the dictionary has both, as it has 计算机 and 计算器,
     * their glosses decide instead.
     */
    static List<GlossPair> devices(List<Noun> nouns, Set<String> headwords) {
        List<GlossPair> pairs = new ArrayList<>();
        nouns.stream()
                .map(noun -> DEVICE.matcher(noun.word()))
                .filter(device -> device.matches())
                .map(device -> DEVICE_ENDINGS
                        .chars()
                        .mapToObj(ending -> device.group(1) + (char) ending)
                        .toList())
                .filter(forms -> forms.stream().filter(headwords::contains).count() == 1)
                .forEach(forms -> forEachPair(
                        forms, form -> form, (one, other) -> pairs.add(new GlossPair(one, other, HIGH_COSINE))));
        return pairs;
    }

    /** English words that translate the same noun, unless they only differ in their endings or in a space. */
    static List<GlossPair> english(List<Noun> nouns) {
        Set<GlossPair> pairs = new HashSet<>();
        for (Noun noun : nouns) {
            List<String> glosses = noun.glosses().stream()
                    .filter(ENGLISH_NOUN.asMatchPredicate())
                    .toList();
            forEachPair(glosses, gloss -> gloss, (one, other) -> {
                if (!haveWordInCommon(one, other)) {
                    pairs.add(new GlossPair(one, other, HIGH_COSINE));
                }
            });
        }
        return List.copyOf(pairs);
    }

    private static boolean shareHalf(Noun one, Noun other) {
        long shared = one.glosses().stream().filter(other.glosses()::contains).count();
        return 2 * shared >= one.glosses().size() + other.glosses().size() - shared;
    }

    /** The encoder rates "fuel tank" and "fish tank" high for their shared word, as it does "painter" and "painting". */
    private static boolean haveWordInCommon(String one, String other) {
        return Arrays.stream(one.split(" "))
                .anyMatch(word -> other.contains(word.substring(0, Math.min(4, word.length()))));
    }

    /** A word that holds another is narrower than it, and a search for the shorter finds both anyway. */
    private static <T> void forEachPair(List<T> items, Function<T, String> word, BiConsumer<T, T> action) {
        for (T one : items) {
            for (T other : items) {
                String first = word.apply(one);
                String second = word.apply(other);
                if (first.compareTo(second) < 0 && !first.contains(second) && !second.contains(first)) {
                    action.accept(one, other);
                }
            }
        }
    }
}
