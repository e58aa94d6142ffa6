package org.bieming.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitsTest {
    /** Each unit follows a sign for its gap: a dot for none, a tilde for an optional one, a slash for a break. */
    @ParameterizedTest
    @CsvSource({
        "iPhone 14很好, /iphone~14.很.好",
        "ＳＫ－ＩＩ, /sk~ii",
        "電鍋 好用。真的, /电.锅/好.用/真.的",
        "S23+ 和 C++ 和 米+1, /s.23.+~和~c.+.+~和/米/1",
        "#话题# $100, /话.题/100",
        "好吃😋𩵚, /好.吃.😋.𩵚",
        "👍🏻❤️东, /👍.❤.东",
        "黑神话:悟空★, /黑.神.话/悟.空",
        "すし好ㄉ, /す.し.好.ㄉ",
        "MarkⅢ 𝗦𝗼𝗻𝘆 5㎏, /markiii~sony~5.kg",
        "①5元 1½杯 30㎡, /1~5.元~1~1/2~杯~30.m.2",
        "ｶﾞﾝﾀﾞﾑ, /ガ.ン.ダ.ム",
        "Intel®Core™ i5 多芬®香皂, /intel.core~i.5~多.芬.香.皂"
    })
    void scans(String text, String expected) {
        StringBuilder seen = new StringBuilder();
        for (Units units = new Units().reset(text); units.next(); ) {
            seen.append(".~/".charAt(units.gap().ordinal())).append(units.text());
        }
        assertThat(seen).hasToString(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2.5 | DECIMAL",
                "２．５ | DECIMAL",
                "3,499 | THOUSANDS",
                "1,234,567 | THOUSANDS",
                "3，499 | NONE",
                "3,49 | NONE",
                "3,4990 | NONE",
                "2024,100 | NONE",
                "0.5,100 | NONE",
                "15,256G | NONE",
                "2. 5 | NONE"
            })
    void tellsWhatJoinsTheLastRunToItsNumber(String text, Units.Separator expected) {
        Units.Separator last = null;
        for (Units units = new Units().reset(text); units.next(); ) {
            last = units.kind() == Units.Kind.DIGITS ? units.separator() : last;
        }
        assertThat(last).isEqualTo(expected);
    }

    @Test
    void readsEveryCharacterAsItsDecomposition() {
        for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
            String text = Character.toString(c);
            String decomposed = Normalizer.normalize(text, Normalizer.Form.NFD);
            if (Character.isLetter(c) && !decomposed.equals(text)) {
                assertThat(TermKey.of(decomposed)).as("U+%X", c).isEqualTo(TermKey.of(text));
            }
        }
    }

    @Test
    void cutsEndlessRuns() {
        Units units = new Units().reset("a".repeat(Units.MAX_RUN + 1));
        assertThat(units.next()).isTrue();
        assertThat(units.length()).isEqualTo(Units.MAX_RUN);
    }

    @Test
    void offsetsPointAtTheUnitAndKeysAreStable() {
        int[] alphabet = "aZ1９ -+#。電电𩵚😋\u200b\ufe0f\n".codePoints().toArray();
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            int[] picks =
                    random.ints(10, 0, alphabet.length).map(i -> alphabet[i]).toArray();
            String text = new String(picks, 0, picks.length);
            for (Units units = new Units().reset(text); units.next(); ) {
                String source = text.substring(units.start(), units.end()).replaceAll("[\u200b\ufe0f]", "");
                assertThat(units.text()).isEqualTo(Folding.fold(source));
            }
            assertThat(TermKey.of(TermKey.of(text))).isEqualTo(TermKey.of(text));
        }
    }
}
