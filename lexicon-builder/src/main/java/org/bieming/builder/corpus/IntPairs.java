package org.bieming.builder.corpus;

/** Two numbers of zero or more in one {@code long}, so that an array of them can be sorted by the first. */
public final class IntPairs {
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;
    private static final int FEW = 48;

    private IntPairs() {}

    public static long of(int first, int second) {
        return (long) first << Integer.SIZE | second;
    }

    public static int first(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    public static int second(long pair) {
        return (int) pair;
    }

    /** A stable radix sort, which on a corpus's positions and units is several times as fast as the JDK's sort. */
    public static void sortByFirst(long[] pairs, int from, int to) {
        if (to - from <= FEW) {
            sortFew(pairs, from, to);
            return;
        }
        long differing = 0;
        for (int i = from; i < to; i++) {
            differing |= pairs[i] ^ pairs[from];
        }
        long[] copy = new long[to - from];
        for (int shift = Integer.SIZE; shift < Long.SIZE && differing >>> shift != 0; shift += DIGIT_BITS) {
            System.arraycopy(pairs, from, copy, 0, copy.length);
            distribute(copy, shift, pairs, from);
        }
    }

    private static void distribute(long[] pairs, int shift, long[] sorted, int from) {
        int[] next = new int[DIGITS + 1];
        for (long pair : pairs) {
            next[((int) (pair >>> shift) & (DIGITS - 1)) + 1]++;
        }
        next[0] = from;
        for (int digit = 0; digit < DIGITS; digit++) {
            next[digit + 1] += next[digit];
        }
        for (long pair : pairs) {
            sorted[next[(int) (pair >>> shift) & (DIGITS - 1)]++] = pair;
        }
    }

    private static void sortFew(long[] pairs, int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long pair = pairs[i];
            int at = i;
            for (; at > from && first(pairs[at - 1]) > first(pair); at--) {
                pairs[at] = pairs[at - 1];
            }
            pairs[at] = pair;
        }
    }
}
