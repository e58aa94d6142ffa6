package org.bieming.solr.guess;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.product.NameReading;
import org.bieming.segment.Jieba;
import org.bieming.text.Pinyin;

/**
 * The names of which a term may be a slip of the hand: characters that sound alike, two that changed places, or one
 * wrong letter. Nearness in an embedding cannot be the test, since 麦香奶茶 is nearer to 麦香红茶 than most slips are.
 */
final class Typos {
    /** Shorter terms are too often other words. */
    private static final int FEWEST_CHARACTERS = 3;

    private static final int FEWEST_LETTERS = 6;
    private static final int MOST_SOUND_ALIKES = 2;

    /** Jieba's dictionary has common misspellings too, such as 肯得基, at this frequency or below. */
    private static final int MOST_USES_OF_A_SLIP = 3;

    /** The keys of the names, by length and by their first or last character, one of which a slip leaves alone. */
    private final Map<End, List<String>> names = new HashMap<>();

    private record End(int length, boolean first, char character) {
        static List<End> of(String key, int length) {
            return List.of(new End(length, true, key.charAt(0)), new End(length, false, key.charAt(key.length() - 1)));
        }
    }

    Typos(Lexicon lexicon) {
        for (Entry name : lexicon.names()) {
            String key = name.key();
            End.of(key, key.length()).forEach(end -> names.computeIfAbsent(end, unused -> new ArrayList<>())
                    .add(key));
        }
    }

    /** The keys of those names, given the term's key. */
    List<String> of(String term) {
        if (term.length() < FEWEST_CHARACTERS) {
            return List.of();
        }
        Set<String> found = new LinkedHashSet<>();
        for (int length = term.length() - 1; length <= term.length() + 1; length++) {
            for (End end : End.of(term, length)) {
                for (String name : names.getOrDefault(end, List.of())) {
                    if (isSlip(term, name) && !NameReading.of(name).conflictsWith(term)) {
                        found.add(name);
                    }
                }
            }
        }
        return found.isEmpty() || Jieba.standard().frequency(term) > MOST_USES_OF_A_SLIP
                ? List.of()
                : List.copyOf(found);
    }

    private static boolean isSlip(String term, String name) {
        int shorter = Math.min(term.length(), name.length());
        int head = 0;
        while (head < shorter && term.charAt(head) == name.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && term.charAt(term.length() - 1 - tail) == name.charAt(name.length() - 1 - tail)) {
            tail++;
        }
        String typed = term.substring(head, term.length() - tail);
        String meant = name.substring(head, name.length() - tail);
        boolean swapped = typed.length() == 2
                && new StringBuilder(typed).reverse().toString().equals(meant);
        if (isLetters(typed + meant)) {
            return (swapped || Math.max(typed.length(), meant.length()) == 1) && isInsideLongWord(name, head, tail);
        }
        return typed.length() == meant.length() && (swapped ? isReadable(typed) : soundsAlike(typed, meant));
    }

    /** A letter after a model's number, or at the end of its name, is an edition and no slip: iPhone XR, iPhone XS. */
    private static boolean isInsideLongWord(String name, int head, int tail) {
        int from = head;
        while (from > 0 && isLetters(name.substring(from - 1, from))) {
            from--;
        }
        int to = name.length() - tail;
        while (to < name.length() && isLetters(name.substring(to, to + 1))) {
            to++;
        }
        return to - from >= FEWEST_LETTERS && head > from && name.length() - tail < to;
    }

    private static boolean isLetters(String text) {
        return text.chars().allMatch(c -> c >= 'a' && c <= 'z');
    }

    private static boolean isReadable(String text) {
        return text.chars().noneMatch(c -> Pinyin.readings(c).isEmpty());
    }

    private static boolean soundsAlike(String typed, String meant) {
        int changed = 0;
        for (int i = 0; i < typed.length(); i++) {
            if (typed.charAt(i) != meant.charAt(i)) {
                List<String> readings = Pinyin.readings(meant.charAt(i));
                if (Pinyin.readings(typed.charAt(i)).stream().noneMatch(readings::contains)) {
                    return false;
                }
                changed++;
            }
        }
        return changed <= MOST_SOUND_ALIKES;
    }
}
