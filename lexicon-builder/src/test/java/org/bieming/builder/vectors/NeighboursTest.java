package org.bieming.builder.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NeighboursTest {
    private static final int ROWS = 2000;
    private static final int DIMENSION = 19;
    private static final float[] UNIT = randomUnitRows();

    private final ExactSearch exact = new ExactSearch(UNIT, DIMENSION);

    @Test
    void exactSearchAgreesWithSortingEverything() {
        for (int count : new int[] {0, 1, 10, ROWS + 5}) {
            List<NearRow> sorted = IntStream.range(1, ROWS)
                    .mapToObj(id -> new NearRow(id, VectorMath.dot(UNIT, 0, UNIT, id * DIMENSION, DIMENSION)))
                    .sorted(Comparator.comparingDouble(hit -> -hit.similarity()))
                    .limit(count)
                    .toList();
            assertThat(exact.nearestTo(0, count)).isEqualTo(sorted);
        }
    }

    @Test
    void theGraphFindsNearlyAllOfTheTenNearest() {
        List<List<NearRow>> found = new NeighbourGraph(UNIT, DIMENSION, ROWS).nearestToEach(10, 2);
        long right = IntStream.range(0, ROWS)
                .mapToLong(id -> exact.nearestTo(id, 10).stream()
                        .filter(found.get(id)::contains)
                        .count())
                .sum();
        assertThat(right / (10.0 * ROWS)).isGreaterThan(0.95);
        assertThat(new NeighbourGraph(UNIT, DIMENSION, ROWS).nearestToEach(10, 1))
                .isEqualTo(found);
    }

    @Test
    void theGraphCopesWithNoRowsAndWithEqualRows() {
        float[] ones = new float[300];
        Arrays.fill(ones, 1);
        assertThat(new NeighbourGraph(ones, 1, 0).nearestToEach(3, 1)).isEmpty();
        assertThat(new NeighbourGraph(ones, 1, 1).nearestToEach(3, 1)).containsExactly(List.of());
        assertThat(new NeighbourGraph(ones, 1, 300).nearestToEach(3, 1)).allMatch(hits -> hits.size() == 3);
    }

    private static float[] randomUnitRows() {
        Random random = new Random(1);
        float[] matrix = new float[ROWS * DIMENSION];
        for (int i = 0; i < matrix.length; i++) {
            matrix[i] = (float) random.nextGaussian();
        }
        return VectorMath.unitRows(matrix, DIMENSION);
    }
}
