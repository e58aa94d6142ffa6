package org.bieming.builder.mine.guard;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A term's uses in the documents that a search for the name would not find without it: all of them, or an even sample.
 *
 * @param signals by {@link ShareSignal}
 */
public record Uses(List<Use> all, float[] signals) {
    /** One use, with its values by {@link UseSignal}. */
    public record Use(long span, int document, float[] signals) {
        /** Whether it neither starts nor ends inside a word. */
        public boolean isWhole() {
            return signals[UseSignal.WHOLE.ordinal()] == 2;
        }
    }

    public int documents() {
        return (int) all.stream().mapToInt(Use::document).distinct().count();
    }

    /** A search counts documents, so the uses in one share a weight of 1. */
    public double[] weights() {
        Map<Integer, Long> counts = all.stream().collect(Collectors.groupingBy(Use::document, Collectors.counting()));
        return all.stream()
                .mapToDouble(use -> 1.0 / counts.getOrDefault(use.document(), 1L))
                .toArray();
    }
}
