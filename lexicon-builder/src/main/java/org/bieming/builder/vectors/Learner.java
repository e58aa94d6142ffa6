package org.bieming.builder.vectors;

import static org.bieming.builder.vectors.Kernels.BLANK;
import static org.bieming.builder.vectors.Kernels.TILE;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * One thread's gradient descent. All the words of a window face the same questions about its centre, noise words
 * included, which turns many vector products into one small matrix product.
 */
final class Learner {
    private static final Kernels KERNELS = Kernels.BEST;
    private static final int SIGMOID_REACH = 8;
    private static final int SIGMOID_STEPS = 64;
    private static final float[] SIGMOID = sigmoidTable();

    private final ChangedRows draft;
    private final Objective.Examiner examiner;
    private final SplittableRandom random;
    private final boolean averaged;
    private final int window;
    private final int stride;
    private final int firstOutputRow;
    private final int[] targets;
    private final float[] answers;
    private final float[] steps = new float[2 * TILE];
    private final float[] mean;
    private int questions;
    private float rate;

    Learner(
            Weights weights,
            ChangedRows draft,
            Objective objective,
            Word2VecSettings settings,
            SplittableRandom random) {
        this.draft = draft;
        examiner = objective.newExaminer(random);
        this.random = random;
        averaged = settings.model() == Word2VecSettings.Model.CBOW;
        window = settings.window();
        stride = weights.stride;
        firstOutputRow = weights.words;
        targets = new int[objective.mostQuestions() + TILE];
        answers = new float[targets.length];
        mean = new float[stride];
    }

    /** Learns from the first {@code length} words of a sentence; {@code rows} is scratch space as long. */
    void learn(int[] sentence, int[] rows, int length, float rate) {
        this.rate = rate;
        for (int i = 0; i < length; i++) {
            rows[i] = draft.open(sentence[i]);
        }
        for (int centre = 0; centre < length; centre++) {
            int reach = 1 + (int) (((random.nextLong() >>> 32) * window) >>> 32);
            int from = Math.max(0, centre - reach);
            int to = Math.min(length, centre + reach + 1);
            askAbout(sentence[centre]);
            if (averaged) {
                predictFromMean(rows, from, to, centre);
            } else {
                predictFromEach(rows, from, to, centre);
            }
        }
    }

    private void askAbout(int word) {
        questions = examiner.ask(word, targets, answers);
        for (int i = 0; i < questions; i++) {
            targets[i] = draft.open(firstOutputRow + targets[i]);
        }
        for (int i = questions; i % TILE != 0; i++) {
            targets[i] = BLANK;
        }
    }

    private void predictFromEach(int[] rows, int from, int to, int centre) {
        int waiting = BLANK;
        for (int i = from; i < to; i++) {
            if (i == centre) {
                continue;
            }
            if (waiting == BLANK) {
                waiting = rows[i];
            } else if (waiting == rows[i]) {
                descend(waiting);
            } else {
                descend(waiting, rows[i]);
                waiting = BLANK;
            }
        }
        if (waiting != BLANK) {
            descend(waiting);
        }
    }

    private void predictFromMean(int[] rows, int from, int to, int centre) {
        float[] values = draft.values();
        int scratch = stride;
        float share = 1f / (to - from - 1);
        Arrays.fill(mean, 0);
        for (int i = from; i < to; i++) {
            if (i != centre) {
                KERNELS.axpy(share, values, rows[i], mean, 0, stride);
            }
        }
        System.arraycopy(mean, 0, values, scratch, stride);
        descend(scratch);
        KERNELS.axpy(-1, values, scratch, mean, 0, stride);
        for (int i = from; i < to; i++) {
            if (i != centre) {
                KERNELS.axpy(-1, mean, 0, values, rows[i], stride);
            }
        }
    }

    private void descend(int source) {
        float[] values = draft.values();
        for (int first = 0; first < questions; first += TILE) {
            KERNELS.dotTile(values, source, targets, first, stride, steps);
            productsToSteps(0, first);
            KERNELS.updateTile(values, source, targets, first, stride, steps);
        }
    }

    private void descend(int source, int second) {
        float[] values = draft.values();
        for (int first = 0; first < questions; first += TILE) {
            KERNELS.dotTile(values, source, second, targets, first, stride, steps);
            productsToSteps(0, first);
            productsToSteps(TILE, first);
            KERNELS.updateTile(values, source, second, targets, first, stride, steps);
        }
    }

    /** A blank target's product is zero, and is left as its step. */
    private void productsToSteps(int offset, int first) {
        for (int t = 0; t < TILE; t++) {
            if (first + t < questions) {
                int cell = (int) ((steps[offset + t] + SIGMOID_REACH) * SIGMOID_STEPS);
                float belief = SIGMOID[Math.max(0, Math.min(SIGMOID.length - 1, cell))];
                steps[offset + t] = (answers[first + t] - belief) * rate;
            }
        }
    }

    private static float[] sigmoidTable() {
        float[] table = new float[2 * SIGMOID_REACH * SIGMOID_STEPS];
        for (int cell = 1; cell < table.length; cell++) {
            table[cell] = (float) (1 / (1 + StrictMath.exp(SIGMOID_REACH - (cell + 0.5) / SIGMOID_STEPS)));
        }
        table[table.length - 1] = 1;
        return table;
    }
}
