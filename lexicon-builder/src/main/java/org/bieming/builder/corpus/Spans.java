package org.bieming.builder.corpus;

/** A stretch of corpus positions, packed in a {@code long} so that arrays of spans sort by their start. */
public final class Spans {
    private Spans() {}

    public static long of(int start, int end) {
        return IntPairs.of(start, end);
    }

    public static int start(long span) {
        return IntPairs.first(span);
    }

    /** The position after the last unit. */
    public static int end(long span) {
        return IntPairs.second(span);
    }

    public static int length(long span) {
        return end(span) - start(span);
    }
}
