package org.bieming.builder.explore.attribute;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.bieming.builder.vectors.VectorMath;

/**
 * Softmax regression on a post's vector and words. A class has weights only for the words of its own set, so the model
 * grows with the catalogue and not with the catalogue times the vocabulary.
 */
final class Classifier {
    private static final int EPOCHS = 8;
    private static final int LEAST_STEPS = 2000;
    private static final float VECTOR_RATE = 0.3f;
    private static final float WORD_RATE = 1.5f;
    private static final float BIAS_RATE = 0.02f;

    private final int classes;
    private final int dimension;
    private final float[] biases;
    private final float[] vectorWeights;

    /** Word {@code w} has the slots from {@code starts[w]} up to {@code starts[w + 1]}, each for one class. */
    private final int[] starts;

    private final int[] classOfSlot;
    private final float[] wordWeights;

    /** Learns from labelled posts, of which there is at least one. {@code sets} has the words of each class. */
    Classifier(List<Post> posts, int[][] sets, int vocabularySize) {
        classes = sets.length;
        dimension = posts.get(0).vector().length;
        biases = new float[classes];
        vectorWeights = new float[classes * dimension];
        starts = new int[vocabularySize + 1];
        Arrays.stream(sets).flatMapToInt(Arrays::stream).forEach(word -> starts[word]++);
        Arrays.parallelPrefix(starts, Integer::sum);
        classOfSlot = new int[starts[vocabularySize]];
        wordWeights = new float[classOfSlot.length];
        for (int label = 0; label < classes; label++) {
            for (int word : sets[label]) {
                classOfSlot[--starts[word]] = label;
            }
        }
        train(new ArrayList<>(posts));
    }

    private void train(List<Post> posts) {
        Random random = new Random(1);
        long steps = Math.max(LEAST_STEPS, (long) EPOCHS * posts.size());
        for (long step = 0; step < steps; step++) {
            if (step % posts.size() == 0) {
                Collections.shuffle(posts, random);
            }
            learn(posts.get((int) (step % posts.size())), 1 - (float) step / steps);
        }
    }

    private void learn(Post post, float pace) {
        float[] errors = softmax(scores(post), 1);
        errors[post.label()] -= 1;
        for (int label = 0; label < classes; label++) {
            errors[label] *= -pace;
            biases[label] += BIAS_RATE * errors[label];
            VectorMath.axpy(VECTOR_RATE * errors[label], post.vector(), 0, vectorWeights, label * dimension, dimension);
        }
        for (int i = 0; i < post.words().length; i++) {
            float rate = WORD_RATE * post.weights()[i];
            for (int slot = starts[post.words()[i]], end = starts[post.words()[i] + 1]; slot < end; slot++) {
                wordWeights[slot] += rate * errors[classOfSlot[slot]];
            }
        }
    }

    /** The log-odds of each class. */
    float[] scores(Post post) {
        float[] scores = biases.clone();
        for (int label = 0; label < classes; label++) {
            scores[label] += VectorMath.dot(post.vector(), 0, vectorWeights, label * dimension, dimension);
        }
        for (int i = 0; i < post.words().length; i++) {
            float weight = post.weights()[i];
            for (int slot = starts[post.words()[i]], end = starts[post.words()[i] + 1]; slot < end; slot++) {
                scores[classOfSlot[slot]] += weight * wordWeights[slot];
            }
        }
        return scores;
    }

    static float[] softmax(float[] scores, double temperature) {
        float highest = scores[best(scores)];
        float[] shares = new float[scores.length];
        float sum = 0;
        for (int i = 0; i < scores.length; i++) {
            shares[i] = (float) Math.exp((scores[i] - highest) / temperature);
            sum += shares[i];
        }
        for (int i = 0; i < shares.length; i++) {
            // Floats too small to be normal would slow every multiplication that they enter.
            shares[i] = shares[i] < 1e-12f ? 0 : shares[i] / sum;
        }
        return shares;
    }

    static int best(float[] scores) {
        int best = 0;
        for (int i = 1; i < scores.length; i++) {
            best = scores[i] > scores[best] ? i : best;
        }
        return best;
    }
}
