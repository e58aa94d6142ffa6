package org.bieming.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermKeyTest {
    @Test
    void aPlainSpellingHasTheKeyThatAScanGivesIt() {
        for (char c = 0; c < Character.MAX_VALUE; c++) {
            String spelling = "a" + c + c;
            if (TermKey.isPlain(spelling)) {
                assertThat(TermKey.of(spelling)).isEqualTo(TermKey.of(spelling + " "));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "iPhone 11, iphone11",
        "SK-II, skii",
        "7-11, 711",
        "1.5 L, 1.5l",
        "1/2, 1.2",
        "'10,000 mAh', 10000mah",
        "Ⅻ㎜, xiimm",
        "𠮷野家, 吉野家",
        "No.5, no5",
        "黑神話：悟空, 黑神话悟空",
        "S23+, s23+",
        "★, ''"
    })
    void keepsWhatTellsTermsApart(String spelling, String key) {
        assertThat(TermKey.of(spelling)).isEqualTo(key);
        assertThat(TermKey.of(key)).isEqualTo(key);
    }
}
