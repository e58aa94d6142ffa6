package org.bieming.builder.train;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.bieming.builder.mine.score.Forest;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.score.Tree;
import org.bieming.builder.mine.signal.Measure;

/**
 * Fits a {@link Forest} by gradient boosting on log loss. There are only hundreds of true aliases to learn from, so the
 * trees are shallow, see few measures each, and are held to each measure's {@linkplain Measure#trend() trend}.
 */
final class Booster {

    private static final int DEPTH = 5;

    private static final double MEASURE_SHARE = 0.2;
    private static final double L2 = 10;
    private static final double MIN_CURVATURE = 2;
    private static final double MAX_STEP = 3;
    private static final int BINS = 32;

    /** Most examples are plainly wrong. A tree sees this part of them, and more of those that are still in doubt. */
    private static final double LEAST_CHANCE = 0.01;

    private final double learningRate;
    private final List<Measure> measures;
    private final List<Example> examples;
    private final float[][] edges;
    private final byte[][] bins;
    private final double[] slopes;
    private final double[] curvatures;
    private final SplittableRandom random = new SplittableRandom(1);

    private record Split(int measure, int bin, double gain, double lowValue, double highValue) {}

    /** The values that a node and all below it must stay within, for the trends to hold. */
    private record Bounds(double least, double most) {
        double value(double slope, double curvature) {
            return Math.max(least, Math.min(most, -slope / (curvature + L2)));
        }
    }

    static Forest fit(List<Measure> measures, List<Example> examples, int trees, double learningRate) {
        return new Booster(measures, examples, learningRate).fit(trees);
    }

    private Booster(List<Measure> measures, List<Example> examples, double learningRate) {
        this.learningRate = learningRate;
        this.measures = measures;
        this.examples = examples;
        slopes = new double[examples.size()];
        curvatures = new double[examples.size()];
        List<Example> balanced = Example.balanced(examples);
        edges = new float[measures.size()][];
        Arrays.setAll(edges, measure -> quantiles(balanced, measure));
        bins = new byte[examples.size()][measures.size()];
        for (int i = 0; i < bins.length; i++) {
            for (int measure = 0; measure < edges.length; measure++) {
                int found = Arrays.binarySearch(edges[measure], examples.get(i).values()[measure]);
                bins[i][measure] = (byte) (found >= 0 ? found : -found - 1);
            }
        }
    }

    private static float[] quantiles(List<Example> balanced, int measure) {
        double[] sorted = balanced.stream()
                .mapToDouble(example -> example.values()[measure])
                .sorted()
                .toArray();
        double[] distinct = IntStream.range(0, BINS - 1)
                .mapToDouble(bin -> sorted[(int) ((bin + 0.3) * sorted.length / (BINS - 1))])
                .distinct()
                .toArray();
        float[] thresholds = new float[distinct.length];
        for (int i = 0; i < distinct.length; i++) {
            thresholds[i] = (float) distinct[i];
        }
        return thresholds;
    }

    private Forest fit(int size) {
        double share = examples.stream()
                        .filter(Example::alias)
                        .mapToDouble(Example::weight)
                        .sum()
                / (1 + examples.stream().mapToDouble(Example::weight).sum());
        float bias = (float) Math.log(share / (1 - share));
        double[] logOdds = new double[examples.size()];
        Arrays.fill(logOdds, bias);
        List<Tree> trees = new ArrayList<>();
        while (trees.size() < size) {
            int inner = (1 << DEPTH) - 1;
            Tree tree = new Tree(new int[inner], new float[inner], new float[2 * inner + 1]);
            Arrays.fill(tree.measures(), Tree.LEAF);
            int[] splitBins = new int[inner];
            grow(tree, splitBins, 0, sample(logOdds), new Bounds(-MAX_STEP, MAX_STEP));
            for (int i = 0; i < logOdds.length; i++) {
                int node = 0;
                while (tree.isInner(node)) {
                    node = 2 * node + (bins[i][tree.measures()[node]] > splitBins[node] ? 2 : 1);
                }
                logOdds[i] += tree.values()[node];
            }
            trees.add(tree);
        }
        return new Forest(bias, trees);
    }

    private IntArrayList sample(double[] logOdds) {
        IntArrayList rows = new IntArrayList();
        for (int i = 0; i < logOdds.length; i++) {
            Example example = examples.get(i);
            double probability = Model.sigmoid(logOdds[i]);
            double chance = example.alias()
                    ? 0.7
                    : Math.min(0.7, (LEAST_CHANCE + 10 * probability) * Math.max(1, example.weight()));
            if (random.nextDouble() < chance) {
                slopes[i] = (probability - (example.alias() ? 1 : 0)) * example.weight() / chance;
                curvatures[i] = probability * (1 - probability) * example.weight() / chance;
                rows.add(i);
            }
        }
        return rows;
    }

    private void grow(Tree tree, int[] splitBins, int node, IntArrayList rows, Bounds bounds) {
        double slope = rows.intStream().mapToDouble(i -> slopes[i]).sum();
        double curvature = rows.intStream().mapToDouble(i -> curvatures[i]).sum();
        tree.values()[node] = (float) (learningRate * bounds.value(slope, curvature));
        if (node >= splitBins.length) {
            return;
        }
        Split best = bestSplit(rows, slope, curvature, bounds);
        if (best.measure == Tree.LEAF) {
            return;
        }
        tree.measures()[node] = best.measure;
        tree.thresholds()[node] = edges[best.measure][best.bin];
        splitBins[node] = best.bin;
        IntArrayList low = new IntArrayList();
        IntArrayList high = new IntArrayList();
        rows.forEach(i -> (bins[i][best.measure] > best.bin ? high : low).add(i));
        double middle = (best.lowValue + best.highValue) / 2;
        Bounds below = new Bounds(bounds.least, middle);
        Bounds above = new Bounds(middle, bounds.most);
        Measure.Trend trend = measures.get(best.measure).trend();
        grow(
                tree,
                splitBins,
                2 * node + 1,
                low,
                trend == Measure.Trend.FREE ? bounds : trend == Measure.Trend.RISING ? below : above);
        grow(
                tree,
                splitBins,
                2 * node + 2,
                high,
                trend == Measure.Trend.FREE ? bounds : trend == Measure.Trend.RISING ? above : below);
    }

    private Split bestSplit(IntArrayList rows, double slope, double curvature, Bounds bounds) {
        int[] tried = IntStream.range(0, measures.size())
                .filter(measure -> random.nextDouble() < MEASURE_SHARE)
                .toArray();
        double[][] sums = new double[tried.length][2 * BINS];
        for (int row = 0; row < rows.size(); row++) {
            int i = rows.getInt(row);
            for (int t = 0; t < tried.length; t++) {
                sums[t][2 * bins[i][tried[t]]] += slopes[i];
                sums[t][2 * bins[i][tried[t]] + 1] += curvatures[i];
            }
        }
        Split best = new Split(Tree.LEAF, 0, gain(slope, curvature, bounds.value(slope, curvature)) + 1e-3, 0, 0);
        for (int t = 0; t < tried.length; t++) {
            double lowSlope = 0;
            double lowCurvature = 0;
            for (int bin = 0; bin < edges[tried[t]].length; bin++) {
                lowSlope += sums[t][2 * bin];
                lowCurvature += sums[t][2 * bin + 1];
                double low = bounds.value(lowSlope, lowCurvature);
                double high = bounds.value(slope - lowSlope, curvature - lowCurvature);
                double gain =
                        gain(lowSlope, lowCurvature, low) + gain(slope - lowSlope, curvature - lowCurvature, high);
                if (gain > best.gain
                        && Math.min(lowCurvature, curvature - lowCurvature) >= MIN_CURVATURE
                        && measures.get(tried[t]).trend().allows(high - low)) {
                    best = new Split(tried[t], bin, gain, low, high);
                }
            }
        }
        return best;
    }

    /** How far the loss falls, to second order, when examples with these sums are moved by {@code value}. */
    private static double gain(double slope, double curvature, double value) {
        return -value * (slope + value * (curvature + L2) / 2);
    }
}
