package org.bieming.builder.mine.score;

/**
 * A complete binary decision tree in arrays. Node {@code n} sends a pair on to {@code 2n + 1}, or to {@code 2n + 2} if
 * its measure is above the threshold.
 *
 * @param measures for each inner node, what it tests; {@link #LEAF} if the tree ends there
 * @param values for each node, the log odds that it would add if the tree ended there
 */
public record Tree(int[] measures, float[] thresholds, float[] values) {
    public static final int LEAF = -1;

    float predict(float[] pair) {
        int node = 0;
        while (isInner(node)) {
            node = child(node, pair);
        }
        return values[node];
    }

    /** Credits each measure on the pair's path with the change in value that its test made. */
    void attribute(float[] pair, double[] credits) {
        for (int node = 0; isInner(node); node = child(node, pair)) {
            credits[measures[node]] += values[child(node, pair)] - values[node];
        }
    }

    public boolean isInner(int node) {
        return node < measures.length && measures[node] != LEAF;
    }

    private int child(int node, float[] pair) {
        return 2 * node + (pair[measures[node]] > thresholds[node] ? 2 : 1);
    }
}
