package org.bieming.builder.explore.contrast;

import org.bieming.builder.vectors.VectorMath;

/** A linear projection onto the unit sphere. {@code weights} has one row of {@code inputs} numbers for each output. */
record Head(int inputs, int outputs, float[] weights) {
    /** A projected input, with what its gradient needs. {@code gradient} collects that of the loss by {@code unit}. */
    record Image(float[] input, float[] unit, float length, float[] gradient) {}

    /** The head that adds up the blocks of an input, so that tuning sets out from the untuned space. */
    static Head summing(int blocks, int outputs) {
        int inputs = blocks * outputs;
        float[] weights = new float[outputs * inputs];
        for (int input = 0; input < inputs; input++) {
            weights[input % outputs * inputs + input] = 1;
        }
        return new Head(inputs, outputs, weights);
    }

    Image project(float[] input) {
        float[] unit = new float[outputs];
        for (int output = 0; output < outputs; output++) {
            unit[output] = VectorMath.dot(weights, output * inputs, input, 0, inputs);
        }
        float length = (float) Math.sqrt(VectorMath.dot(unit, unit));
        VectorMath.normalize(unit, 0, outputs);
        return new Image(input, unit, length, new float[outputs]);
    }

    /** Carries an image's gradient back through the scaling and the projection, and adds it to that of the weights. */
    void backPropagate(Image image, float[] weightGradient) {
        float radial = VectorMath.dot(image.gradient, image.unit);
        for (int output = 0; output < outputs && image.length > 0; output++) {
            float factor = (image.gradient[output] - radial * image.unit[output]) / image.length;
            VectorMath.axpy(factor, image.input, 0, weightGradient, output * inputs, inputs);
        }
    }
}
