package org.bieming.builder.input.title;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Fills one slot: a network with one hidden layer scores each candidate by its {@link Traits}, and the candidates
 * compete with each other and with leaving the slot empty, which scores 0.
 */
public final class Picker {
    public static final int HIDDEN = 24;

    /** Where the output layer's weights start. Before them comes a row for each value of each trait. */
    public static final int OUTPUT = Traits.NAMES.size() * Traits.VALUES * HIDDEN;

    public static final int WEIGHTS = OUTPUT + HIDDEN;

    private static final int[] ALL_TRAITS =
            IntStream.range(0, Traits.NAMES.size()).toArray();

    private final float[] weights;

    /** Does not copy the weights, so that a trainer can go on changing them. */
    public Picker(float[] weights) {
        this.weights = weights;
    }

    /** Where the row for a trait's value starts. */
    public static int row(int trait, int value) {
        return (trait * Traits.VALUES + value) * HIDDEN;
    }

    /** Each candidate's probability. What they leave of 1 is that of none. */
    double[] probabilities(List<byte[]> candidates) {
        return probabilities(candidates, ALL_TRAITS);
    }

    /** The same from some of the traits only. */
    public double[] probabilities(List<byte[]> candidates, int[] shown) {
        float[] hidden = new float[HIDDEN];
        double[] odds = new double[candidates.size()];
        double total = 1;
        for (int i = 0; i < odds.length; i++) {
            odds[i] = Math.exp(score(candidates.get(i), shown, hidden));
            total += odds[i];
        }
        for (int i = 0; i < odds.length; i++) {
            odds[i] /= total;
        }
        return odds;
    }

    /** Leaves the hidden layer, before its rectifier, in {@code hidden}. */
    public float score(byte[] traits, int[] shown, float[] hidden) {
        Arrays.fill(hidden, 0);
        for (int trait : shown) {
            int row = row(trait, traits[trait]);
            for (int h = 0; h < HIDDEN; h++) {
                hidden[h] += weights[row + h];
            }
        }
        float score = 0;
        for (int h = 0; h < HIDDEN; h++) {
            score += hidden[h] > 0 ? hidden[h] * weights[OUTPUT + h] : 0;
        }
        return score;
    }

    float[] weights() {
        return weights;
    }
}
