package org.bieming.lexicon;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The terms of a lexicon in the order of their keys, in two flat arrays that load with one copy each. Terms that share
 * a prefix stand together, so a binary search for each character walks them as it would a trie.
 */
final class Keys {
    /** Sorts before every character of a key. */
    static final char SEPARATOR = '\0';

    private static final int PAGE_BITS = 2;

    private final char[] text;
    private final int[] starts;

    /** The first two characters of each term, so that the steps among many terms read only this one array. */
    private final int[] heads;

    /** The first term of each page of initial characters. Most steps of a search would go to finding that page. */
    private final int[] pages = new int[(Character.MAX_VALUE >> PAGE_BITS) + 2];

    /**
     * Takes over the arrays.
     *
     * @param text for each term its key, then each spelling after a {@link #SEPARATOR}; none if the key is the only one
     * @param starts where each term's part of {@code text} starts, and then where the last ends
     */
    Keys(char[] text, int[] starts) {
        this.text = text;
        this.starts = starts;
        heads = new int[size()];
        for (int term = 0; term < size(); term++) {
            heads[term] = spelledAt(term, 0) << Character.SIZE | spelledAt(term, 1);
            pages[(charAt(term, 0) >> PAGE_BITS) + 1]++;
        }
        for (int page = 1; page < pages.length; page++) {
            pages[page] += pages[page - 1];
        }
    }

    char[] text() {
        return text;
    }

    int[] starts() {
        return starts;
    }

    int size() {
        return starts.length - 1;
    }

    String key(int term) {
        int length = 0;
        while (charAt(term, length) != SEPARATOR) {
            length++;
        }
        return new String(text, starts[term], length);
    }

    List<String> spellings(int term) {
        String all = new String(text, starts[term], starts[term + 1] - starts[term]);
        int keyEnd = all.indexOf(SEPARATOR);
        return keyEnd < 0 ? List.of(all) : List.of(all.substring(keyEnd + 1).split(String.valueOf(SEPARATOR)));
    }

    /** The term with this key, or -1. */
    int find(String key) {
        int[] found = {-1};
        prefixes(key, 0, (term, end) -> found[0] = end == key.length() ? term : -1);
        return found[0];
    }

    /** Reports every term whose key stands in the text at {@code from}, shortest first. */
    void prefixes(String keyText, int from, Found found) {
        if (from == keyText.length()) {
            return;
        }
        int page = keyText.charAt(from) >> PAGE_BITS;
        int low = pages[page];
        int high = pages[page + 1];
        for (int depth = 0; from + depth < keyText.length(); depth++) {
            char c = keyText.charAt(from + depth);
            low = firstFrom(c, depth, low, high);
            if (low == high || charAt(low, depth) != c) {
                return;
            }
            high = firstFrom(c + 1, depth, low + 1, high);
            if (charAt(low, depth + 1) == SEPARATOR) {
                found.accept(low, from + depth + 1);
            }
        }
    }

    /** Reports every term that stands in the spelling from the edge of one unit to the edge of another. */
    void inside(Spelling spelling, IntConsumer found) {
        BitSet edges = spelling.edges();
        for (int from = edges.nextSetBit(0); from >= 0; from = edges.nextSetBit(from + 1)) {
            prefixes(spelling.key(), from, (term, end) -> {
                if (edges.get(end)) {
                    found.accept(term);
                }
            });
        }
    }

    private int firstFrom(int c, int depth, int from, int to) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (charAt(middle, depth) < c) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private char charAt(int term, int depth) {
        return depth < 2 ? (char) (heads[term] >>> (Character.SIZE * (1 - depth))) : spelledAt(term, depth);
    }

    private char spelledAt(int term, int depth) {
        int at = starts[term] + depth;
        return at < starts[term + 1] ? text[at] : SEPARATOR;
    }

    /** Takes a term, and where it ends in the text. */
    interface Found {
        void accept(int term, int end);
    }
}
