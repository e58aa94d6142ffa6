package org.bieming.builder.corpus.sample;

import it.unimi.dsi.fastutil.ints.IntSet;
import java.io.Serializable;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Tells by its words how like the names' documents a document is. That finds the documents which use only an alias,
 * before any alias is known.
 *
 * @param lifts by slot, the log of how much commoner the word is in the names' documents than in the crawl
 * @param usual the mean of that over the words of the names' documents
 */
record Pertinence(float[] lifts, double usual) implements Serializable {
    /** Each word counts as if it had so much more context, at the crawl's own rate. */
    private static final double PRIOR_CONTEXT = 4 * Passage.LENGTH;

    private static final double LEAST_LIFT = 0.05;

    /** A document counts as if it had so many more words, of the usual lift, so that a short one is not judged by one word. */
    private static final int PRIOR_WORDS = 4;

    /** A document with less than this part of the usual lift is on another subject. */
    private static final double OTHER_SUBJECT = 0.6;

    /** From this part on it is as pertinent as any, which keeps the draw even within the subject. */
    private static final double SAME_SUBJECT = 0.9;

    /** The words that all subjects share draw a lift towards 1, so the weight falls by this power of it. */
    private static final int SHARPNESS = 8;

    static Pertinence of(WordCount.Counts counts) {
        float[] lifts = new float[SampledTerms.SLOTS];
        if (counts.totalClaimed() == 0) {
            return new Pertinence(lifts, 0);
        }
        double rate = (double) counts.totalClaimed() / counts.total();
        double sum = 0;
        long claimed = 1;
        for (int slot = 0; slot < lifts.length; slot++) {
            double lift = (counts.claimed()[slot] / rate + PRIOR_CONTEXT) / (counts.context()[slot] + PRIOR_CONTEXT);
            lifts[slot] = (float) StrictMath.log(Math.max(LEAST_LIFT, lift));
            sum += (double) lifts[slot] * counts.claimed()[slot];
            claimed += counts.claimed()[slot];
        }
        return new Pertinence(lifts, sum / claimed);
    }

    /**
     * The weight in the draw of a document whose passages have these words: 1 for one like the names', and 0 for one
     * on another subject.
     */
    double weight(List<IntSet> passages) {
        DoubleSummaryStatistics words = passages.stream()
                .flatMapToInt(IntSet::intStream)
                .mapToDouble(slot -> lifts[slot] - usual)
                .summaryStatistics();
        double lift = StrictMath.exp(words.getSum() / (words.getCount() + PRIOR_WORDS));
        return lift < OTHER_SUBJECT ? 0 : StrictMath.pow(Math.min(1, lift / SAME_SUBJECT), SHARPNESS);
    }
}
