package org.bieming.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SpellingTest {
    @Test
    void theQuickFormsAreThoseOfASpellingTakenApart() {
        List<String> pieces = List.of("abc", "defg", "x", " ", " ", "-", "茶", "麥", "Q", "7");
        Random random = new Random(1);
        for (int run = 0; run < 3000; run++) {
            String text = random.ints(1 + random.nextInt(4), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());

            assertThat(Spelling.formsOf(text))
                    .as(text)
                    .isEqualTo(Spelling.of(text).forms());
        }
    }
}
