package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.vectors.VectorMath;

/** Weighted counts of the features around some mentions, kept in two halves that share no document. */
final class Context {
    private static final int UNSEEN = -1;

    /** No word counts as rarer than this, or a single chance meeting would outweigh all else. */
    private static final double RAREST_SHARE = 1e-5;

    /** Words at about their usual rate say next to nothing, and would make the longest lists. */
    private static final double LEAST_LIFT = 1.3;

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

    /** Hears of a word and its weighted count. */
    interface WordCounts {
        void accept(int word, double count);
    }

    void forEachWord(WordCounts listener) {
        for (int i = 0; i < features.size(); i++) {
            listener.accept(Window.wordOf(features.getInt(i)), counts[2 * i] + counts[2 * i + 1]);
        }
    }

    Profile profile(Words words) {
        IntArrayList telling = new IntArrayList();
        FloatArrayList associations = new FloatArrayList();
        double product = 0;
        double firstSquares = 0;
        double secondSquares = 0;
        for (int i = 0; i < features.size(); i++) {
            double share = (double) words.count(Window.wordOf(features.getInt(i))) / words.total() + RAREST_SHARE;
            double association = association(counts[2 * i] + counts[2 * i + 1], (totals[0] + totals[1]) * share);
            if (association > 0) {
                telling.add(features.getInt(i));
                associations.add((float) association);
            }
            double first = association(counts[2 * i], totals[0] * share);
            double second = association(counts[2 * i + 1], totals[1] * share);
            product += first * second;
            firstSquares += first * first;
            secondSquares += second * second;
        }
        float[] scaled = associations.toFloatArray();
        VectorMath.normalize(scaled, 0, scaled.length);
        // Spearman and Brown's formula, from the cosine of two halves to that of two wholes.
        double halves = product == 0 ? 0 : product / Math.sqrt(firstSquares * secondSquares);
        return new Profile(telling.toIntArray(), scaled, 2 * halves / (1 + halves));
    }

    private static double association(double count, double expected) {
        return count > LEAST_LIFT * expected ? Math.log(1 + count) * Math.log(count / expected) : 0;
    }
}
