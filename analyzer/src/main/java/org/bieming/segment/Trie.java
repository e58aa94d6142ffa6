package org.bieming.segment;

/**
 * Words with a frequency each, as a trie whose edges all live in one open-addressed table. A step costs one probe, and
 * the slot it finds also tells the word's frequency and whether any longer word follows.
 *
 * <p>A node is the index of its slot. The first 65,536 slots are the nodes of single characters. A trie is filled by
 * the code that makes it, and only read once it is shared.
 */
final class Trie {
    static final int NONE = -1;

    /** Larger frequencies are stored as this. */
    static final int MAX_FREQUENCY = (1 << 20) - 1;

    private static final int ROOTS = 1 << Character.SIZE;
    private static final long HAS_CHILDREN = MAX_FREQUENCY + 1L;
    private static final int EDGE_SHIFT = 21;

    /** From the top: parent + 1 (27 bits), character (16), has children (1), frequency (20). */
    private final long[] slots;

    private final int mask;

    /** Two bits for each edge, at its hash. It fits a processor's cache, and most edges that are asked for do not exist. */
    private final long[] mayExist;

    /** Makes room for this many distinct prefixes of two or more characters. */
    Trie(int prefixes) {
        int capacity = Integer.highestOneBit(Math.max(2 * prefixes, 2) - 1) << 1;
        slots = new long[ROOTS + capacity];
        mask = capacity - 1;
        mayExist = new long[Math.max(1, capacity / 32)];
    }

    /** One more than the largest node, for tables kept beside the trie. */
    int nodeLimit() {
        return slots.length;
    }

    /** The node of a word, which is added with frequency 0 if it is new. */
    int add(char[] text, int from, int to) {
        int node = text[from];
        for (int i = from + 1; i < to; i++) {
            slots[node] |= HAS_CHILDREN;
            long edge = edge(node, text[i]);
            node = slotOf(edge);
            mayExist[cellOf(edge)] |= bitsOf(edge);
            slots[node] |= edge << EDGE_SHIFT;
        }
        return node;
    }

    void setFrequency(int node, int frequency) {
        slots[node] = (slots[node] & ~MAX_FREQUENCY) | Math.min(frequency, MAX_FREQUENCY);
    }

    /** 0 if the node is only the start of longer words. */
    int frequency(int node) {
        return (int) slots[node] & MAX_FREQUENCY;
    }

    /** The node one character further, or {@link #NONE}. */
    int next(int node, char c) {
        if ((slots[node] & HAS_CHILDREN) == 0) {
            return NONE;
        }
        long edge = edge(node, c);
        if ((~mayExist[cellOf(edge)] & bitsOf(edge)) != 0) {
            return NONE;
        }
        int slot = slotOf(edge);
        return slots[slot] == 0 ? NONE : slot;
    }

    /** The node of this word, or {@link #NONE} if it is no word. */
    int find(char[] text, int from, int to) {
        int node = from < to ? text[from] : NONE;
        for (int i = from + 1; i < to && node != NONE; i++) {
            node = next(node, text[i]);
        }
        return node != NONE && frequency(node) > 0 ? node : NONE;
    }

    private static long edge(int node, char c) {
        return (node + 1L) << Character.SIZE | c;
    }

    private static long hash(long edge) {
        return edge * 0x9E3779B97F4A7C15L;
    }

    private int cellOf(long edge) {
        return (int) (hash(edge) >>> 40) & (mayExist.length - 1);
    }

    private static long bitsOf(long edge) {
        return 1L << (hash(edge) >>> 58) | 1L << (hash(edge) >>> 34);
    }

    /** The slot that holds the edge, or the empty one where it belongs. */
    private int slotOf(long edge) {
        for (int i = (int) (hash(edge) >>> 36); ; i++) {
            int slot = ROOTS + (i & mask);
            long held = slots[slot] >>> EDGE_SHIFT;
            if (held == edge || held == 0) {
                return slot;
            }
        }
    }
}
