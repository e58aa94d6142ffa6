package org.bieming.builder.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.score.Network;
import org.bieming.builder.vectors.Adam;
import org.bieming.builder.vectors.VectorMath;

/** Fits several small networks by Adam, with dropout and weight decay, and joins them into one that gives their mean. */
final class NetworkTrainer {
    private static final int NETWORKS = 4;
    private static final int UNITS = 40;
    private static final int STEPS = 2000;
    private static final int BATCH = 192;
    private static final float LEARNING_RATE = 0.006f;
    private static final float DECAY = 2e-4f;
    private static final float DROPOUT = 0.15f;

    private final Random random = new Random(1);
    private final Network scaler;
    private final List<Example> inputs = new ArrayList<>();
    private final int width;

    static Network fit(List<Example> examples) {
        return new NetworkTrainer(examples).fit();
    }

    private NetworkTrainer(List<Example> examples) {
        List<Example> balanced = Example.balanced(examples);
        width = examples.get(0).values().length + 1;
        scaler = new Network(new float[width - 1], new float[width - 1], new float[0], new float[0]);
        for (int i = 0; i < width - 1; i++) {
            int measure = i;
            double mean = balanced.stream()
                    .mapToDouble(example -> example.values()[measure])
                    .average()
                    .orElseThrow();
            double variance = balanced.stream()
                    .mapToDouble(example -> Math.pow(example.values()[measure] - mean, 2))
                    .average()
                    .orElseThrow();
            scaler.means()[i] = (float) mean;
            scaler.deviations()[i] = (float) Math.sqrt(variance + 1e-6);
        }
        examples.forEach(
                example -> inputs.add(new Example(scaler.inputs(example.values()), example.alias(), example.weight())));
    }

    private Network fit() {
        float[] hidden = new float[NETWORKS * UNITS * width];
        float[] output = new float[NETWORKS * UNITS + 1];
        for (int n = 0; n < NETWORKS; n++) {
            Network one = fitOne();
            System.arraycopy(one.hidden(), 0, hidden, n * UNITS * width, UNITS * width);
            VectorMath.axpy(1f / NETWORKS, one.output(), 0, output, n * UNITS, UNITS);
            output[NETWORKS * UNITS] += one.output()[UNITS] / NETWORKS;
        }
        return new Network(scaler.means(), scaler.deviations(), hidden, output);
    }

    private Network fitOne() {
        Network network =
                new Network(scaler.means(), scaler.deviations(), new float[UNITS * width], new float[UNITS + 1]);
        for (int i = 0; i < network.hidden().length; i++) {
            network.hidden()[i] = (float) (0.08 * random.nextGaussian());
        }
        for (int unit = 0; unit < UNITS; unit++) {
            network.output()[unit] = unit % 2 == 0 ? 0.15f : -0.15f;
        }
        network.output()[UNITS] = -5;
        Adam hidden = new Adam(network.hidden());
        Adam output = new Adam(network.output());
        Collections.shuffle(inputs, random);
        for (int step = 0; step < STEPS; step++) {
            for (int i = 0; i < BATCH; i++) {
                addGradient(
                        network, inputs.get((step * BATCH + i) % inputs.size()), hidden.gradient(), output.gradient());
            }
            addDecay(network.hidden(), hidden.gradient(), UNITS * width);
            addDecay(network.output(), output.gradient(), UNITS);
            float rate = LEARNING_RATE * (STEPS - step) / STEPS;
            hidden.step(rate);
            output.step(rate);
        }
        return network;
    }

    private void addGradient(Network network, Example example, float[] hiddenGradient, float[] outputGradient) {
        float[] kept = example.values().clone();
        for (int i = 0; i < width - 1; i++) {
            kept[i] = random.nextFloat() < DROPOUT ? 0 : kept[i] / (1 - DROPOUT);
        }
        float[] activations = new float[UNITS + 1];
        activations[UNITS] = 1;
        for (int unit = 0; unit < UNITS; unit++) {
            activations[unit] = network.activation(unit, kept);
        }
        double probability = Model.sigmoid(VectorMath.dot(activations, network.output()));
        float error = (float) (probability - (example.alias() ? 1 : 0)) * example.weight() / BATCH;
        VectorMath.axpy(error, activations, 0, outputGradient, 0, UNITS + 1);
        for (int unit = 0; unit < UNITS; unit++) {
            if (activations[unit] > 0) {
                VectorMath.axpy(error * network.output()[unit], kept, 0, hiddenGradient, unit * width, width);
            }
        }
    }

    /** Pulls the first {@code count} weights towards zero. */
    private static void addDecay(float[] weights, float[] gradient, int count) {
        for (int i = 0; i < count; i++) {
            gradient[i] += DECAY * weights[i];
        }
    }
}
