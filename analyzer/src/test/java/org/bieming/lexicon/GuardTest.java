package org.bieming.lexicon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.junit.jupiter.api.Test;

class GuardTest {
    @Test
    void readsWhatPeopleTypeAndWritesItOneWay() {
        Guard guard = Guard.valueOf(" NOT after 不，很 ；near 提车、 Model  Y;; before L9; near 提車");
        assertThat(guard).hasToString("before L9; near 提车, Model Y; not after 不, 很");
        assertThat(Guard.valueOf(guard.toString())).isEqualTo(guard);
        assertThat(Guard.valueOf(" ")).isEqualTo(Guard.NONE);
    }

    @Test
    void quotesTheClauseThatItCannotRead() {
        for (String clause : List.of("beside 提车", "near", "near ★", "near 提车,,续航", "提车")) {
            assertThatThrownBy(() -> Guard.valueOf("after 买; " + clause))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageStartingWith('"' + clause + '"');
        }
    }

    @Test
    void refusesTooManyWords() {
        String words = IntStream.rangeClosed(0, Guard.MOST_CUES)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(","));
        assertThatThrownBy(() -> Guard.valueOf("near " + words)).hasMessageContaining("at most 64");
    }
}
