package org.bieming.builder.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class IntPairsTest {
    @Test
    void sortsAsAStableSortDoesAndLeavesTheRestAlone() {
        Random random = new Random(1);
        for (int bound : new int[] {1, 7, 300, 70_000, Integer.MAX_VALUE}) {
            for (int size : new int[] {0, 1, 48, 49, 1000}) {
                long[] pairs = new long[size + 2];
                Arrays.setAll(pairs, i -> IntPairs.of(random.nextInt(bound), random.nextInt(1000)));
                long[] expected = pairs.clone();
                LongArrays.mergeSort(
                        expected, 1, size + 1, (a, b) -> Integer.compare(IntPairs.first(a), IntPairs.first(b)));

                IntPairs.sortByFirst(pairs, 1, size + 1);

                assertThat(pairs).containsExactly(expected);
            }
        }
    }
}
