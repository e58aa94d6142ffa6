package org.bieming.builder.vectors.space;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.util.automaton.CharacterRunAutomaton;
import org.apache.lucene.util.automaton.LevenshteinAutomata;
import org.bieming.BadInputException;
import org.bieming.text.TermKey;

/** Looks words up as a person types them, in whatever width, case or script. */
public final class SpellingLookup {
    private static final int SUGGESTIONS = 5;
    private static final int LONGEST_SUGGESTED = 100;

    private final List<String> words;
    private final List<String> keys;
    private final Map<String, Integer> ids = new HashMap<>();

    /** Where several words have one key, the first counts, which in a vocabulary is the most frequent. */
    public SpellingLookup(List<String> words) {
        this.words = words;
        keys = words.stream().map(SpellingLookup::keyOf).toList();
        for (int id = 0; id < keys.size(); id++) {
            ids.putIfAbsent(keys.get(id), id);
        }
    }

    /** A word of nothing but punctuation is its own key. */
    static String keyOf(String word) {
        String key = TermKey.of(word);
        return key.isEmpty() ? word : key;
    }

    /** The place of the word in the list, or -1. */
    public int find(String word) {
        return ids.getOrDefault(keyOf(word), -1);
    }

    String key(int id) {
        return keys.get(id);
    }

    /** The error for a word that is not in the list, with the closest that are. */
    public BadInputException unknown(String word, String source) {
        String key = keyOf(word);
        List<String> closest = key.isEmpty() || key.length() > LONGEST_SUGGESTED
                ? List.of()
                : Stream.<Predicate<String>>of(within(1, key), other -> other.contains(key), within(2, key))
                        .flatMap(close -> IntStream.range(0, keys.size())
                                .filter(id -> close.test(keys.get(id)))
                                .mapToObj(words::get))
                        .distinct()
                        .limit(SUGGESTIONS)
                        .toList();
        return new BadInputException("\"" + word + "\" is not in " + source + "."
                + (closest.isEmpty()
                        ? " Nothing there is spelled like it."
                        : " Closest: " + String.join(", ", closest)));
    }

    /** So many edits must leave something of the word. */
    private static Predicate<String> within(int edits, String key) {
        if (key.codePointCount(0, key.length()) <= edits) {
            return other -> false;
        }
        return new CharacterRunAutomaton(new LevenshteinAutomata(key, true).toAutomaton(edits))::run;
    }
}
