package org.bieming.builder.vectors;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.bieming.BadInputException;

/**
 * The model being trained, in one array: two rows of scratch space, each word's input row, then the output rows. Rows
 * are padded with zeros to whole SIMD registers.
 */
final class Weights {
    /** The {@linkplain Kernels#BLANK blank row}, and one for the mean of a window. */
    private static final int SCRATCH_ROWS = 2;

    /** Below 2, overshooting dies away. At 1, words that several threads meet learn measurably less. */
    private static final float SLACK = 1.5f;

    final int words;
    final int stride;
    final float[] values;
    private final int dimension;

    Weights(int[] frequencies, int dimension, SplittableRandom random) {
        this.dimension = dimension;
        words = frequencies.length;
        int lanes = Kernels.BEST.lanes();
        stride = (dimension + lanes - 1) / lanes * lanes;
        long size = (2L * words + SCRATCH_ROWS) * stride;
        if (size > Integer.MAX_VALUE - 8) {
            throw new BadInputException(words + " words of " + dimension + " dimensions are more than one model"
                    + " holds (a billion numbers); raise the minimum count or lower the dimension");
        }
        values = new float[(int) size];
        for (int word = 0; word < words; word++) {
            for (int i = 0; i < dimension && frequencies[word] > 0; i++) {
                values[offset(word) + i] = (2 * random.nextFloat() - 1) / dimension;
            }
        }
    }

    int rows() {
        return 2 * words;
    }

    int offset(int row) {
        return (SCRATCH_ROWS + row) * stride;
    }

    /**
     * Takes over what the drafts learned about a range of rows.
     *
     * <p>Changes that point different ways are separate lessons, and add up. Changes that point the same way are one
     * lesson learned several times, and their sum would overshoot. Scaling the sum by Σ|change|² / |Σ change|² gives
     * the sum in the first case and the mean in the second, which {@link #SLACK} then stretches.
     */
    void merge(List<ChangedRows> drafts, int fromRow, int toRow) {
        Kernels kernels = Kernels.BEST;
        ChangedRows[] authors = new ChangedRows[drafts.size()];
        float[] sum = new float[stride];
        for (int row = fromRow; row < toRow; row++) {
            int count = 0;
            for (ChangedRows draft : drafts) {
                if (draft.holds(row)) {
                    authors[count++] = draft;
                }
            }
            int offset = offset(row);
            if (count == 1) {
                System.arraycopy(authors[0].values(), authors[0].release(row), values, offset, stride);
            } else if (count > 1) {
                Arrays.fill(sum, 0);
                float apart = 0;
                for (int i = 0; i < count; i++) {
                    float[] change = authors[i].values();
                    int at = authors[i].release(row);
                    kernels.axpy(-1, values, offset, change, at, stride);
                    apart += kernels.dot(change, at, change, at, stride);
                    kernels.axpy(1, change, at, sum, 0, stride);
                }
                float together = kernels.dot(sum, 0, sum, 0, stride);
                kernels.axpy(
                        Math.min(1, SLACK * apart / (together + Float.MIN_NORMAL)), sum, 0, values, offset, stride);
            }
        }
    }

    Embedding toEmbedding() {
        return new Embedding(dimension, matrixFrom(0), matrixFrom(words));
    }

    private float[] matrixFrom(int firstRow) {
        float[] matrix = new float[words * dimension];
        for (int word = 0; word < words; word++) {
            System.arraycopy(values, offset(firstRow + word), matrix, word * dimension, dimension);
        }
        return matrix;
    }
}
