package org.bieming.encoder;

/** How a model's vectors for the tokens of a text become one. */
enum Pooling {
    FIRST_TOKEN,
    MEAN;

    /** The pool of vectors that lie end to end, scaled to length one. */
    float[] pool(float[] states, int dimension) {
        int pooled = this == MEAN ? states.length / dimension : 1;
        float[] result = new float[dimension];
        double squares = 0;
        for (int i = 0; i < dimension; i++) {
            float sum = 0;
            for (int token = 0; token < pooled; token++) {
                sum += states[token * dimension + i];
            }
            result[i] = sum;
            squares += sum * sum;
        }
        float norm = (float) Math.sqrt(squares);
        for (int i = 0; i < dimension && norm > 0; i++) {
            result[i] /= norm;
        }
        return result;
    }
}
