package org.bieming.builder.vectors;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The rows that one thread changes during a round, copied from the weights when first used. No thread sees another's
 * work before the round ends, so results do not depend on timing, and cores do not fight over the frequent rows.
 */
final class ChangedRows {
    private final Weights weights;

    /** Where each row's copy lies, or 0. Null when the weights are changed in place. */
    private final int @Nullable [] offsets;

    private float[] values;
    private int used;

    private ChangedRows(Weights weights, int @Nullable [] offsets, float[] values) {
        this.weights = weights;
        this.offsets = offsets;
        this.values = values;
    }

    static ChangedRows copyOnWrite(Weights weights) {
        return new ChangedRows(weights, new int[weights.rows()], new float[weights.offset(weights.rows() / 4)]);
    }

    /** For a thread that works alone. */
    static ChangedRows inPlace(Weights weights) {
        return new ChangedRows(weights, null, weights.values);
    }

    /** Starts with the scratch rows. Any call of {@link #open} may replace the array. */
    float[] values() {
        return values;
    }

    void startRound() {
        used = weights.offset(0);
    }

    /** The offset in {@link #values()} at which a row may be read and changed. */
    int open(int row) {
        if (offsets == null) {
            return weights.offset(row);
        }
        if (offsets[row] == 0) {
            offsets[row] = copy(row);
        }
        return offsets[row];
    }

    boolean holds(int row) {
        return offsets != null && offsets[row] != 0;
    }

    /** Gives up a row, and returns where its copy lies until the next round. */
    int release(int row) {
        int offset = open(row);
        if (offsets != null) {
            offsets[row] = 0;
        }
        return offset;
    }

    private int copy(int row) {
        int stride = weights.stride;
        if (used + stride > values.length) {
            values = Arrays.copyOf(values, (int) Math.min(weights.values.length, used * 3L / 2 + stride));
        }
        System.arraycopy(weights.values, weights.offset(row), values, used, stride);
        used += stride;
        return used - stride;
    }
}
