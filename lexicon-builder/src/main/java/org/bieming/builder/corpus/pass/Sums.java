package org.bieming.builder.corpus.pass;

import java.util.Arrays;

/** Merges partial counts. */
public final class Sums {
    private Sums() {}

    /** Adds to the first array, and returns it. */
    public static long[] add(long[] sums, long[] more) {
        Arrays.setAll(sums, i -> sums[i] + more[i]);
        return sums;
    }
}
