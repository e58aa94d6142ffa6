package org.bieming.builder.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bieming.builder.mine.score.Model;

/**
 * What the verdicts so far say of the miner's scores on this crawl: a logistic regression that starts from each score, and
 * learns a correction for every trait, such as a reason, a script or the name. Few verdicts correct little.
 */
final class ScoreCorrection {
    private static final int PASSES = 12;

    /** How far a correction is expected to be from nothing, in log odds, squared. */
    private static final double VARIANCE = 0.15;

    /** A verdict on a pair with these traits, to which the miner gave these log odds. */
    record Example(int[] traits, double logOdds, boolean accepted) {}

    private final double[] corrections;

    ScoreCorrection(List<Example> examples, int traits) {
        corrections = new double[traits];
        Map<Integer, List<Integer>> holders = new TreeMap<>();
        for (int i = 0; i < examples.size(); i++) {
            for (int trait : examples.get(i).traits) {
                holders.computeIfAbsent(trait, key -> new ArrayList<>()).add(i);
            }
        }
        double[] logOdds = examples.stream().mapToDouble(Example::logOdds).toArray();
        for (int pass = 0; pass < PASSES; pass++) {
            // One Newton step for each trait in turn, bounded since a surprise has almost no curvature.
            holders.forEach((trait, held) -> {
                double slope = -corrections[trait] / VARIANCE;
                double curvature = 1 / VARIANCE;
                for (int i : held) {
                    double probability = Model.sigmoid(logOdds[i]);
                    slope += (examples.get(i).accepted ? 1 : 0) - probability;
                    curvature += probability * (1 - probability);
                }
                double step = Math.max(-0.5, Math.min(0.5, slope / curvature));
                corrections[trait] += step;
                held.forEach(i -> logOdds[i] += step);
            });
        }
    }

    double of(int[] traits) {
        double sum = 0;
        for (int trait : traits) {
            sum += corrections[trait];
        }
        return sum;
    }

    static double logOdds(double probability) {
        double bounded = Math.max(1e-4, Math.min(1 - 1e-4, probability));
        return Math.log(bounded / (1 - bounded));
    }
}
