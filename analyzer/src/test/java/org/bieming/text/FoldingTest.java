package org.bieming.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldingTest {
    private static final Charset GB2312 = Charset.forName("GB2312");
    private static final Charset BIG5 = Charset.forName("Big5");

    @ParameterizedTest
    @CsvSource({
        "餅乾,饼干",
        "乾隆,乾隆",
        "著名,著名",
        "看著,看着",
        "瞭解,了解",
        "項鍊,项链",
        "鍛鍊,锻炼",
        "計畫,计划",
        "畫面,画面",
        "裡面,里面",
        "臺灣,台湾",
        "泡麵,泡面",
        "ＳＫ－ＩＩ,sk-ii",
        "Lancôme,LANCOME",
        "Lay’s,lay's",
        "⼩⽶,小米",
        "桜の駅,櫻の驛",
        "Løve,love",
        "𐐀,𐐨"
    })
    void spellingsMeet(String one, String other) {
        assertThat(Folding.fold(one)).isEqualTo(Folding.fold(other));
    }

    @Test
    void simplifiedLowerCaseIsTheRepresentative() {
        assertThat(Folding.fold("麥當勞的ｉＰｈｏｎｅ１５\u3000🐶東𩵚魠魚")).isEqualTo("麦当劳的iphone15 🐶东𩵚魠鱼");
    }

    @Test
    void keepsLengthAndIsIdempotentOnEveryCodePoint() {
        assertThat(IntStream.rangeClosed(0, Character.MAX_CODE_POINT).filter(c -> {
                    int folded = Folding.fold(c);
                    return Character.charCount(folded) != Character.charCount(c) || Folding.fold(folded) != folded;
                }))
                .isEmpty();
    }

    @Test
    void leavesLoneSurrogatesAlone() {
        assertThat(Folding.fold("\udc00A\ud83dB\ud83d")).isEqualTo("\udc00a\ud83db\ud83d");
    }

    /** The characters of GB 2312 and Big5 fold as in the first release, but for 舖. Indexes hold what they fold to. */
    @Test
    void everydayCharactersFoldAsTheyAlwaysHave() {
        String everyday = IntStream.rangeClosed('一', '鿿')
                .mapToObj(Character::toString)
                .filter(c -> !c.equals("舖") && (c.getBytes(GB2312).length == 2 || c.getBytes(BIG5).length == 2))
                .collect(Collectors.joining());
        assertThat(Folding.fold(everyday).hashCode()).isEqualTo(877563938);
    }
}
