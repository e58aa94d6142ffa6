package org.bieming.builder.train.title;

import static org.bieming.builder.input.title.Picker.HIDDEN;
import static org.bieming.builder.input.title.Picker.OUTPUT;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.bieming.builder.input.title.Picker;
import org.bieming.builder.input.title.Traits;

/** Fits one slot's picker by stochastic gradient descent on the likelihood of the right candidates. */
final class PickerTrainer {
    private static final int STEPS = 60_000;
    private static final int MOST_PASSES = 10;
    private static final float FIRST_RATE = 0.3f;

    /** The share of traits that each step hides, so that the picker leans on none that another shop may lack. */
    private static final double HIDDEN_TRAITS = 0.3;

    /** A candidate whose probability is closer than this to what it should be is not worth a step. */
    private static final double NEGLIGIBLE = 0.005;

    /** Keeps a row's first steps short. */
    private static final float SETTLING = 4;

    private final float[] weights = new float[Picker.WEIGHTS];
    /** By row, for Adagrad: a value that comes up seldom takes longer steps. */
    private final float[] squaredErrors = new float[OUTPUT / HIDDEN];

    private final Picker picker = new Picker(weights);
    private final SplittableRandom random = new SplittableRandom(1);
    private final float[] hidden = new float[HIDDEN];

    private PickerTrainer() {}

    /** A set is drawn from by the square root of its size, so that a large one does not drown the others. */
    static Picker fit(List<List<SlotExample>> sets) {
        PickerTrainer trainer = new PickerTrainer();
        trainer.start(sets);
        double[] shares =
                sets.stream().mapToDouble(set -> Math.sqrt(set.size())).toArray();
        Arrays.parallelPrefix(shares, Double::sum);
        int steps =
                Math.min(STEPS, MOST_PASSES * sets.stream().mapToInt(List::size).sum());
        for (int step = 0; step < steps; step++) {
            double draw = trainer.random.nextDouble(shares[shares.length - 1]);
            List<SlotExample> set = sets.get(
                    (int) Arrays.stream(shares).filter(share -> share <= draw).count());
            trainer.learn(set.get(trainer.random.nextInt(set.size())), FIRST_RATE * (steps - step) / steps);
        }
        for (int i = 0; i < OUTPUT; i++) {
            trainer.weights[i] *= (float) (1 - HIDDEN_TRAITS);
        }
        return trainer.picker;
    }

    /** The row of a value that never comes up stays at 0. */
    private void start(List<List<SlotExample>> sets) {
        sets.stream()
                .flatMap(List::stream)
                .flatMap(example -> example.candidates().stream())
                .forEach(traits -> {
                    for (int trait = 0; trait < traits.length; trait++) {
                        int row = Picker.row(trait, traits[trait]);
                        if (weights[row] == 0) {
                            IntStream.range(row, row + HIDDEN)
                                    .forEach(i -> weights[i] = (float) random.nextGaussian(0, 0.03));
                        }
                    }
                });
        for (int h = 0; h < HIDDEN; h++) {
            weights[OUTPUT + h] = h % 2 == 0 ? 0.3f : -0.3f;
        }
    }

    private void learn(SlotExample example, float rate) {
        int[] shown = IntStream.range(0, Traits.NAMES.size())
                .filter(trait -> random.nextDouble() >= HIDDEN_TRAITS)
                .toArray();
        double[] probabilities = picker.probabilities(example.candidates(), shown);
        double right =
                example.right().stream().mapToDouble(i -> probabilities[i]).sum();
        for (int i = 0; i < probabilities.length; i++) {
            double error = (example.right().get(i) ? probabilities[i] / right : 0) - probabilities[i];
            if (Math.abs(error) > NEGLIGIBLE) {
                move(example.candidates().get(i), shown, (float) error, rate);
            }
        }
    }

    /** Raises a candidate's score by a step, or lowers it by a negative one. The output layer stays as it started. */
    private void move(byte[] traits, int[] shown, float error, float rate) {
        picker.score(traits, shown, hidden);
        for (int h = 0; h < HIDDEN; h++) {
            hidden[h] = hidden[h] > 0 ? weights[OUTPUT + h] : 0;
        }
        for (int trait : shown) {
            int row = Picker.row(trait, traits[trait]);
            squaredErrors[row / HIDDEN] += error * error;
            float step = rate * error / (float) Math.sqrt(SETTLING + squaredErrors[row / HIDDEN]);
            for (int h = 0; h < HIDDEN; h++) {
                weights[row + h] += step * hidden[h];
            }
        }
    }
}
