package org.bieming.builder.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3, 10_007})
    void takesEachIndexOnce(int count) {
        AtomicIntegerArray calls = new AtomicIntegerArray(count);
        Workers.forEach(3, count, calls::incrementAndGet);
        assertThat(IntStream.range(0, count).map(calls::get).filter(times -> times == 1))
                .hasSize(count);
    }

    @Test
    void passesOnAFailure() {
        assertThatThrownBy(() -> Workers.forEach(2, 100, index -> {
                    if (index == 77) {
                        throw new IllegalStateException();
                    }
                }))
                .isInstanceOf(IllegalStateException.class);
    }
}
