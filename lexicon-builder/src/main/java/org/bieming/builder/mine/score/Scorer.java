package org.bieming.builder.mine.score;

import java.util.List;
import org.bieming.builder.mine.signal.Sheet;
import org.bieming.builder.vectors.VectorMath;

/** A {@link Model}, laid out to score many pairs: its trees without branches, and its network by input. */
final class Scorer {
    private final Model model;
    private final int trees;

    /** The inner nodes of one tree, which is one fewer than its leaves. */
    private final int inner;

    private final int[] measures;
    private final float[] thresholds;
    private final float[] leaves;

    /** A row for each input: its weight in each hidden unit. */
    private final float[] weights;

    Scorer(Model model) {
        this.model = model;
        List<Tree> forest = model.forest().trees();
        trees = forest.size();
        inner = forest.stream().mapToInt(tree -> tree.measures().length).max().orElse(0);
        measures = new int[trees * inner];
        thresholds = new float[measures.length];
        leaves = new float[trees * (inner + 1)];
        for (int tree = 0; tree < trees; tree++) {
            complete(forest.get(tree), 0, tree, 0);
        }
        float[] hidden = model.network().hidden();
        int units = model.network().units();
        int inputs = model.measures().size() + 1;
        weights = new float[hidden.length];
        for (int at = 0; at < hidden.length; at++) {
            weights[at % inputs * units + at / inputs] = hidden[at];
        }
    }

    /** Copies a node to a place in the full tree. One that ends the tree early fills all the places below. */
    private void complete(Tree source, int node, int tree, int place) {
        if (place >= inner) {
            leaves[tree * (inner + 1) + place - inner] = source.values()[node];
            return;
        }
        boolean tests = source.isInner(node);
        measures[tree * inner + place] = tests ? source.measures()[node] : 0;
        thresholds[tree * inner + place] = tests ? source.thresholds()[node] : 0;
        complete(source, tests ? 2 * node + 1 : node, tree, 2 * place + 1);
        complete(source, tests ? 2 * node + 2 : node, tree, 2 * place + 2);
    }

    double probability(Sheet sheet) {
        float[] values = sheet.select(model.measures());
        return Model.sigmoid((forest(values) + network(values)) / 2);
    }

    /** Level by level, so that the processor works on many trees at once. */
    private double forest(float[] values) {
        int[] places = new int[trees];
        for (int level = inner; level > 0; level /= 2) {
            for (int tree = 0; tree < trees; tree++) {
                int at = tree * inner + places[tree];
                int above = Float.floatToRawIntBits(thresholds[at] - values[measures[at]] + 0f) >>> 31;
                places[tree] = 2 * places[tree] + 1 + above;
            }
        }
        double sum = model.forest().bias();
        for (int tree = 0; tree < trees; tree++) {
            sum += leaves[tree * (inner + 1) + places[tree] - inner];
        }
        return sum;
    }

    private double network(float[] values) {
        Network network = model.network();
        float[] inputs = network.inputs(values);
        float[] hidden = new float[network.units()];
        for (int input = 0; input < inputs.length; input++) {
            VectorMath.axpy(inputs[input], weights, input * hidden.length, hidden, 0, hidden.length);
        }
        for (int unit = 0; unit < hidden.length; unit++) {
            hidden[unit] = Math.max(0, hidden[unit]);
        }
        return network.output()[hidden.length] + VectorMath.dot(hidden, network.output());
    }
}
