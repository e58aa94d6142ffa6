package org.bieming.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.bieming.Resources;

/**
 * The table of English words, searched where it lies.
 *
 * <p>The table has a word a line, in order. After it come its parts of speech ({@code n}oun, {@code v}erb, {@code
 * a}djective or adverb, {@code f}unction word), its irregular forms ({@code nmice}, {@code vstopped}), and the words of
 * which it is one ({@code Nmouse}, {@code Vstop}).
 */
final class WordList {
    private static final String TABLE = "\n" + Resources.text(WordList.class, "english.txt");
    private static final int[] BEFORE_LINES = IntStream.range(0, TABLE.length())
            .filter(at -> TABLE.charAt(at) == '\n')
            .toArray();

    private WordList() {}

    static boolean has(String word) {
        return !entry(word).isEmpty();
    }

    static boolean is(String word, String partOfSpeech) {
        return entry(word).contains(partOfSpeech);
    }

    /** The words that its line lists after one of the letters n, v, N and V. */
    static List<String> linked(String word, char kind) {
        List<String> linked = new ArrayList<>(0);
        List<String> cells = entry(word);
        for (int i = 1; i < cells.size(); i++) {
            if (cells.get(i).length() > 1 && cells.get(i).charAt(0) == kind) {
                linked.add(cells.get(i).substring(1));
            }
        }
        return linked;
    }

    /** The cells of the word's line, if it has one. */
    private static List<String> entry(String word) {
        int low = 0;
        int high = BEFORE_LINES.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            int start = BEFORE_LINES[middle] + 1;
            int same = 0;
            while (same < word.length()
                    && TABLE.charAt(start + same) > ' '
                    && TABLE.charAt(start + same) == word.charAt(same)) {
                same++;
            }
            char listed = TABLE.charAt(start + same);
            if (same == word.length() && listed <= ' ') {
                return List.of(TABLE.substring(start, BEFORE_LINES[middle + 1]).split(" "));
            }
            if (same < word.length() && listed < word.charAt(same)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return List.of();
    }
}
