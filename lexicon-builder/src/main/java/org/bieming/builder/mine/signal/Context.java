package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.bieming.builder.corpus.term.Words;

/** Weighted counts of the features around some mentions, kept in two halves that share no document. */
final class Context {
    private static final int UNSEEN = -1;

    private final Int2IntOpenHashMap indexes;
    private final IntArrayList features;
    private final double[] totals = new double[2];

    /** For each feature, its count in one half and then in the other. */
    private double[] counts;

    Context(int expectedFeatures) {
        indexes = new Int2IntOpenHashMap(expectedFeatures);
        indexes.defaultReturnValue(UNSEEN);
        features = new IntArrayList(expectedFeatures);
        counts = new double[2 * expectedFeatures];
    }

    static Context sum(List<Context> contexts) {
        if (contexts.size() == 1) {
            return contexts.get(0);
        }
        Context sum = new Context(contexts.stream()
                .mapToInt(context -> context.features.size())
                .max()
                .orElse(0));
        for (Context context : contexts) {
            for (int i = 0; i < context.features.size(); i++) {
                int index = sum.indexOf(context.features.getInt(i));
                sum.addAt(index, 0, context.counts[2 * i]);
                sum.addAt(index, 1, context.counts[2 * i + 1]);
            }
        }
        return sum;
    }

    /** Counts a feature in half 0 or 1. */
    void add(int feature, int half, double weight) {
        addAt(indexOf(feature), half, weight);
    }

    private void addAt(int index, int half, double weight) {
        counts[2 * index + half] += weight;
        totals[half] += weight;
    }

    private int indexOf(int feature) {
        int index = indexes.putIfAbsent(feature, features.size());
        if (index != UNSEEN) {
            return index;
        }
        features.add(feature);
        counts = DoubleArrays.grow(counts, 2 * features.size());
        return features.size() - 1;
    }

    Profile profile(Words words) {
        int size = features.size();
        double total = totals[0] + totals[1];
        float[] parts = new float[size];
        float[] shares = new float[size];
        for (int i = 0; i < size; i++) {
            parts[i] = (float) ((counts[2 * i] + counts[2 * i + 1]) / total);
            shares[i] = shareOf(i, words);
        }
        return Profile.of(features.toIntArray(), parts, shares, total);
    }

    /** The cosine that the profile would have with another of the same size and meaning (Spearman-Brown). */
    double reliability(Words words) {
        double product = 0;
        double firstSquares = 0;
        double secondSquares = 0;
        for (int i = 0; i < features.size(); i++) {
            float share = shareOf(i, words);
            double first = Profile.association(counts[2 * i], totals[0], share);
            double second = Profile.association(counts[2 * i + 1], totals[1], share);
            product += first * second;
            firstSquares += first * first;
            secondSquares += second * second;
        }
        double agreement = product == 0 ? 0 : product / Math.sqrt(firstSquares * secondSquares);
        return 2 * agreement / (1 + agreement);
    }

    private float shareOf(int index, Words words) {
        return (float) words.count(Window.wordOf(features.getInt(index))) / words.total();
    }
}
