package org.bieming.builder.vectors.space;

import org.bieming.builder.corpus.word.Sentences;
import org.bieming.builder.vectors.VectorMath;

/**
 * Vectors for runs of words by smooth inverse frequency (Arora et al., 2017): the sum of the words' vectors, each
 * weighted by a / (a + p(w)), less the direction that all sentences share, and scaled to length one.
 */
public final class SentenceVectors {
    private static final double A = 1e-3;

    /** Enough sentences to fix one direction. */
    private static final int SAMPLE = 10_000;

    private final float[] matrix;
    private final int dimension;
    private final float[] weights;
    private final float[] common;

    private SentenceVectors(float[] matrix, int dimension, float[] weights, float[] common) {
        this.matrix = matrix;
        this.dimension = dimension;
        this.weights = weights;
        this.common = common;
    }

    /** Learns the words' frequencies and the shared direction from a text whose ids are rows of {@code matrix}. */
    public static SentenceVectors fit(float[] matrix, int dimension, Sentences text) {
        int[] frequencies = text.frequencies();
        float[] weights = new float[frequencies.length];
        for (int word = 0; word < weights.length; word++) {
            weights[word] = weight((double) frequencies[word] / Math.max(1, text.length()));
        }
        SentenceVectors plain = new SentenceVectors(matrix, dimension, weights, new float[dimension]);
        return new SentenceVectors(matrix, dimension, weights, plain.firstComponent(text));
    }

    /** The weight of a word that makes up this share of the text. */
    static float weight(double probability) {
        return (float) (A / (A + probability));
    }

    private float[] firstComponent(Sentences text) {
        double[][] products = new double[dimension][dimension];
        for (int sentence = 0; sentence < text.count(); sentence += text.count() / SAMPLE + 1) {
            float[] vector = of(text.words(), text.start(sentence), text.end(sentence));
            for (int i = 0; i < dimension; i++) {
                for (int j = 0; j < dimension; j++) {
                    products[i][j] += vector[i] * vector[j];
                }
            }
        }
        double[] first = Axis.of(products).get(0).vector();
        float[] component = new float[dimension];
        for (int i = 0; i < dimension; i++) {
            component[i] = (float) first[i];
        }
        return component;
    }

    /** The vector of {@code words[from, to)}. Negative ids are skipped, and no words give zeros. */
    public float[] of(int[] words, int from, int to) {
        float[] sum = new float[dimension];
        for (int i = from; i < to; i++) {
            if (words[i] >= 0) {
                VectorMath.axpy(weights[words[i]], matrix, words[i] * dimension, sum, 0, dimension);
            }
        }
        VectorMath.axpy(-VectorMath.dot(sum, common), common, 0, sum, 0, dimension);
        VectorMath.normalize(sum, 0, dimension);
        return sum;
    }
}
