package org.bieming.product;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelMarksTest {
    @ParameterizedTest
    @CsvSource({
        "iPhone 14, iPhone 15",
        "iPhone 14, 苹果15",
        "iPhone 14, iPhone 145",
        "iPhone 14, iPhone 14 Pro",
        "iPhone 14, 14p",
        "iPhone 14, iPhone",
        "iPhone 14 Pro, iPhone 14",
        "iPhone 14 Pro, iPhone 14 Pro Max",
        "iPhone 14 Pro, 14pm",
        "iPhone 14 Pro Max, 14pro",
        "iPhone 14 Pro, 14 Plus",
        "iPhone 14, iPhone X",
        "Galaxy FE, Galaxy E",
        "iPhone 14 Pro, iPhone X",
        "Mate 40, P40",
        "S23, S23+",
        "S23+, S23",
        "Pixel 7, Pixel 7a",
        "MacBook Pro, MacBook Air",
        "MacBook Pro, MacBook",
        "iPad, iPad mini",
        "Nova ZT Max, NovaZ",
        "Nova ZT Max, Nova 11",
        "小米, 小米11",
        "仙剑奇侠传4, 仙剑三",
        "仙剑奇侠传四, 仙剑5",
        "Civilization VI, civ 5",
        "畅玩9标准版, 畅玩9",
        "畅玩9, 畅玩9青春版"
    })
    void differentModelsConflict(String name, String term) {
        assertThat(ModelMarks.conflict(name, term)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "7-ELEVEN, 7-11",
        "7-ELEVEN, 711",
        "7-ELEVEN, 小七",
        "7-ELEVEN, 統一超商",
        "iPhone 14, 愛鳳14",
        "iPhone 14, iphone14",
        "iPhone 14 Pro, 14p",
        "iPhone 14 Pro Max, 14pm",
        "iPhone 14 Pro Max, 14promax",
        "S23+, s23plus",
        "Nova ZT Max, Nova ZM",
        "MacBook Pro, MacBook P",
        "SK-II, sk2",
        "Civilization 5, Civilization V",
        "仙剑奇侠传4, 仙四",
        "Civilization VI, civ6",
        "歌剧13, 歌剧十三",
        "58同城, 58",
        "Mate 40, M40",
        "九九, 99",
        "5 Series, 5er",
        "麦当劳, 金拱门"
    })
    void spellingsOfOneModelAgree(String name, String term) {
        assertThat(ModelMarks.conflict(name, term)).isFalse();
    }
}
