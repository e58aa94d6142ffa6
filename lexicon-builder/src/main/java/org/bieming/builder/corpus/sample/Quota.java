package org.bieming.builder.corpus.sample;

import it.unimi.dsi.fastutil.ints.IntSet;
import java.io.Serializable;
import java.util.Arrays;
import java.util.function.LongPredicate;

/**
 * How much context each term of one kind is sure of, where an even sample would give it less. A passage is kept for a
 * term with the chance {@code cap / context}, so a term with little context keeps it all.
 *
 * @param context of each term, in the whole corpus
 * @param floor a term with less context than this gets no more than the even sample gives it
 */
record Quota(long[] context, long cap, long floor) implements Serializable {
    /** Every term, with the highest cap that adds at most {@code budget} to an even sample at {@code rate}. */
    static Quota forAll(long[] context, double rate, long budget) {
        long cap = first(budget, tried -> new Quota(context, tried + 1, 1).extra(rate) > budget);
        return new Quota(context, cap, 1);
    }

    /** This cap, for as many of the commonest terms as the budget allows, and none with less context than {@code least}. */
    static Quota forCommonest(long[] context, long cap, long least, double rate, long budget) {
        long floor = first((long) (cap / rate), tried -> new Quota(context, cap, tried).extra(rate) <= budget);
        return new Quota(context, cap, Math.max(least, floor));
    }

    /** The least number that passes a test which all higher ones pass too, or else {@code limit}. */
    private static long first(long limit, LongPredicate test) {
        long low = 0;
        long high = limit;
        while (low < high) {
            long middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** What the quota adds to an even sample, if no two terms share a passage. */
    private double extra(double rate) {
        return Arrays.stream(context)
                .filter(all -> all >= floor)
                .mapToDouble(all -> Math.max(0, Math.min(cap, all) - rate * all))
                .sum();
    }

    /** The chance that a passage with these terms is kept for the sake of any. */
    double chance(IntSet terms) {
        return terms.intStream().mapToDouble(this::chance).max().orElse(0);
    }

    /** The chance that a passage is kept for this term's sake. Terms past the end of {@code context} have none. */
    double chance(int term) {
        return term >= context.length || context[term] < floor ? 0 : (double) cap / context[term];
    }
}
