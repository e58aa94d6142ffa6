package org.bieming.builder.mine.score;

import org.bieming.builder.vectors.VectorMath;

/**
 * A neural network with one hidden layer. It is smooth where trees have steps, so the two err on different pairs.
 *
 * @param means subtracted from the measures, which are then divided by {@code deviations}
 * @param hidden a row for each hidden unit: a weight for each measure, then its bias
 * @param output a weight for each hidden unit, then the bias
 */
public record Network(float[] means, float[] deviations, float[] hidden, float[] output) {
    /** A measure further from its mean than this many deviations counts as no further. */
    private static final float LIMIT = 3;

    /** The standardised measures, and then a 1 for the bias. */
    public float[] inputs(float[] values) {
        float[] inputs = new float[values.length + 1];
        for (int i = 0; i < values.length; i++) {
            inputs[i] = Math.max(-LIMIT, Math.min(LIMIT, (values[i] - means[i]) / deviations[i]));
        }
        inputs[values.length] = 1;
        return inputs;
    }

    public int units() {
        return output.length - 1;
    }

    public float activation(int unit, float[] inputs) {
        return Math.max(0, VectorMath.dot(hidden, unit * inputs.length, inputs, 0, inputs.length));
    }

    /** The definition, which tests hold {@link Scorer} against. */
    public double logOdds(float[] values) {
        float[] inputs = inputs(values);
        double sum = output[units()];
        for (int unit = 0; unit < units(); unit++) {
            sum += output[unit] * activation(unit, inputs);
        }
        return sum;
    }
}
