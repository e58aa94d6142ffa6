package org.bieming.builder.train.eval;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/**
 * How well candidates agree with an answer key.
 *
 * @param accepted the accepted pairs that count
 * @param acceptedNeutral the accepted pairs that the key counts neither for nor against
 * @param weightedRecall recall, with each alias weighted by its documents
 * @param rivalShare the part of the accepted pairs that are rivals
 * @param queueRecall the part of the true aliases that are accepted, or among their name's ten best pending candidates
 * @param bestF1 F1 at the best single threshold on the score
 */
public record Figures(
        int accepted,
        int acceptedNeutral,
        double precision,
        double recall,
        double weightedRecall,
        double rivalShare,
        double queueRecall,
        double bestF1) {

    /** One line, rounded to three places. */
    public String toJson() {
        return String.format(
                Locale.ROOT,
                "{\"accepted\": %d, \"accepted_neutral\": %d, \"precision\": %s, \"recall\": %s, \"weighted_recall\": %s,"
                        + " \"rival_share\": %s, \"queue_recall\": %s, \"best_f1\": %s}",
                accepted,
                acceptedNeutral,
                rounded(precision),
                rounded(recall),
                rounded(weightedRecall),
                rounded(rivalShare),
                rounded(queueRecall),
                rounded(bestF1));
    }

    private static double rounded(double value) {
        return new BigDecimal(value).setScale(3, RoundingMode.HALF_EVEN).doubleValue();
    }
}
