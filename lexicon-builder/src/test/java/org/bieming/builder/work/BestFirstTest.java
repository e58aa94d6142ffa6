package org.bieming.builder.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BestFirstTest {
    @Test
    void ordersAsASortDoes() {
        int[] items = new Random(1).ints(200, 0, 1000).distinct().toArray();
        List<Integer> sorted = Arrays.stream(items)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(item -> -(item % 17)).thenComparing(item -> item))
                .toList();

        assertThat(BestFirst.of(items, item -> item % 17)).containsExactlyElementsOf(sorted);
    }
}
