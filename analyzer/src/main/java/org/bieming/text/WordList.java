package org.bieming.text;

import java.util.ArrayList;
import java.util.List;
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
    private static final int ABSENT = 0;

    /** Where each line starts, at the slot of its word's hash or the next free one. At most half are taken. */
    private static final int[] SLOTS = slots();

    private WordList() {}

    private static int[] slots() {
        int[] slots = new int[Integer.highestOneBit((int) TABLE.lines().count()) << 2];
        for (int start = 1; start < TABLE.length(); start = TABLE.indexOf('\n', start) + 1) {
            int slot = firstSlot(TABLE.substring(start, cellEnd(start)), slots.length);
            while (slots[slot] != ABSENT) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = start;
        }
        return slots;
    }

    private static int firstSlot(String word, int slots) {
        return (word.hashCode() * 0x9E3779B9) >>> (Integer.numberOfLeadingZeros(slots) + 1);
    }

    static boolean has(String word) {
        return afterWord(word) != ABSENT;
    }

    static boolean is(String word, char partOfSpeech) {
        for (int at = afterWord(word); TABLE.charAt(at) == ' '; at = cellEnd(at + 1)) {
            if (TABLE.charAt(at + 1) == partOfSpeech && TABLE.charAt(at + 2) <= ' ') {
                return true;
            }
        }
        return false;
    }

    /** The words that its line lists after one of the letters n, v, N and V. */
    static List<String> linked(String word, char kind) {
        List<String> linked = new ArrayList<>(0);
        for (int at = afterWord(word); TABLE.charAt(at) == ' '; at = cellEnd(at + 1)) {
            if (TABLE.charAt(at + 1) == kind && TABLE.charAt(at + 2) > ' ') {
                linked.add(TABLE.substring(at + 2, cellEnd(at + 1)));
            }
        }
        return linked;
    }

    /** Where the word ends in its line. The table has a line break at {@link #ABSENT}, so no cell follows there. */
    private static int afterWord(String word) {
        for (int slot = firstSlot(word, SLOTS.length); SLOTS[slot] != ABSENT; slot = (slot + 1) & (SLOTS.length - 1)) {
            if (TABLE.startsWith(word, SLOTS[slot]) && cellEnd(SLOTS[slot]) == SLOTS[slot] + word.length()) {
                return SLOTS[slot] + word.length();
            }
        }
        return ABSENT;
    }

    private static int cellEnd(int start) {
        int end = start;
        while (TABLE.charAt(end) > ' ') {
            end++;
        }
        return end;
    }
}
