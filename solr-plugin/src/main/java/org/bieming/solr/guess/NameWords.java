package org.bieming.solr.guess;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.text.English;
import org.bieming.text.Units;

/** The words in Latin letters that a lexicon's names and aliases are made of. It does not hold the lexicon. */
final class NameWords {
    private final NavigableSet<String> words = new TreeSet<>();

    NameWords(Lexicon lexicon) {
        Units units = new Units();
        for (Entry entry : lexicon.entries()) {
            for (String spelling : entry.isWhole() ? entry.spellings() : List.<String>of()) {
                for (units.reset(spelling); units.next(); ) {
                    words.add(units.text());
                }
            }
        }
        words.removeIf(word -> !English.isLetters(word));
    }

    boolean has(String word) {
        return words.contains(word);
    }

    /** Those with the same first letter that one slip of the hand turns into this word. */
    List<String> near(String word) {
        char first = word.charAt(0);
        return words.subSet(String.valueOf(first), String.valueOf((char) (first + 1))).stream()
                .filter(other -> isOneSlip(word, other))
                .toList();
    }

    /** Whether one character is wrong, missing or too many, or two have changed places. */
    static boolean isOneSlip(String one, String other) {
        int shorter = Math.min(one.length(), other.length());
        int head = 0;
        while (head < shorter && one.charAt(head) == other.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && one.charAt(one.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
            tail++;
        }
        int differing = Math.max(one.length(), other.length()) - head - tail;
        return differing == 1
                || (differing == 2
                        && one.length() == other.length()
                        && one.charAt(head) == other.charAt(head + 1)
                        && one.charAt(head + 1) == other.charAt(head));
    }
}
