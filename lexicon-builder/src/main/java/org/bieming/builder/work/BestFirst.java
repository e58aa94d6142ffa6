package org.bieming.builder.work;

import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Orders numbers by a merit, and only as far as they are taken. */
public final class BestFirst {
    private BestFirst() {}

    /** Of equal merit, the lower number comes first. */
    public static IntStream of(int[] items, IntToDoubleFunction merit) {
        double[] merits = new double[items.length];
        int[] places = new int[items.length];
        for (int i = 0; i < items.length; i++) {
            merits[i] = merit.applyAsDouble(items[i]);
            places[i] = i;
        }
        IntHeapPriorityQueue heap = new IntHeapPriorityQueue(
                places, (a, b) -> merits[a] == merits[b] ? items[a] - items[b] : merits[a] > merits[b] ? -1 : 1);
        return IntStream.range(0, items.length).map(taken -> items[heap.dequeueInt()]);
    }
}
