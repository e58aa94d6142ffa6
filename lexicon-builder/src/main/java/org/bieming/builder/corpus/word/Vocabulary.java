package org.bieming.builder.corpus.word;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The words of a text, numbered from the most frequent. The numbers do not depend on the order of the text. */
public final class Vocabulary {
    private final UnaryOperator<String> keyOf;
    private final Map<String, Word> byKey = new HashMap<>();
    private final List<Word> words = new ArrayList<>();

    private static final class Word {
        String spelling = "";
        int spellingCount;
        int count;
        int id = -1;
    }

    /** Spellings with the same key are one word. Those whose key is empty, or is not wanted, are none. */
    Vocabulary(List<SpellingCounts> tallies, UnaryOperator<String> keyOf, Predicate<String> wanted) {
        this.keyOf = keyOf;
        Map<String, Integer> counts = new HashMap<>();
        for (SpellingCounts tally : tallies) {
            for (int id = 0; id < tally.spellings().size(); id++) {
                counts.merge(tally.spellings().get(id), tally.count(id), Integer::sum);
            }
        }
        counts.forEach((spelling, count) -> {
            Word word = byKey.computeIfAbsent(keyOf.apply(spelling), key -> new Word());
            word.count += count;
            if (count > word.spellingCount || (count == word.spellingCount && spelling.compareTo(word.spelling) < 0)) {
                word.spelling = spelling;
                word.spellingCount = count;
            }
        });
        byKey.keySet().removeIf(key -> key.isEmpty() || !wanted.test(key));
        words.addAll(byKey.values());
        words.sort(Comparator.<Word>comparingInt(word -> -word.count).thenComparing(word -> word.spelling));
        for (int id = 0; id < words.size(); id++) {
            words.get(id).id = id;
        }
    }

    public int size() {
        return words.size();
    }

    /** How many words occur at least so often. They are the ids below that number. */
    public int sizeAtLeast(int count) {
        return (int) words.stream().takeWhile(word -> word.count >= count).count();
    }

    /** The word as the text most often spells it. */
    public String spelling(int id) {
        return words.get(id).spelling;
    }

    public List<String> spellings() {
        return words.stream().map(word -> word.spelling).toList();
    }

    public int count(int id) {
        return words.get(id).count;
    }

    /** The word that has this spelling among others, or -1. */
    public int idOf(String spelling) {
        Word word = byKey.get(keyOf.apply(spelling));
        return word == null ? -1 : word.id;
    }

    /** For each of the tally's numbers, the word, or -1. */
    int[] idsOf(SpellingCounts tally) {
        return tally.spellings().stream().mapToInt(this::idOf).toArray();
    }
}
