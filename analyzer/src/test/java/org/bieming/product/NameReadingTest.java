package org.bieming.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameReadingTest {
    @ParameterizedTest
    @CsvSource({
        "华为Mate 60 Pro, 华为, mate, 60, pro",
        "iPhone XS Max, '', iphone, '', xs max",
        "iphone14promax, '', iphone, 14, pro max",
        "荣耀20青春版, '', 荣耀, 20, 青 春 版",
        "Land Rover Defender 110, landrover, defender, 110, ''",
        "仙剑奇侠传四, '', 仙剑奇侠传, 4, ''",
        "Volvo B4.5, volvo, b, 4.5, ''",
        "麦当劳, '', 麦当劳, '', ''"
    })
    void readsTheParts(String name, String brand, String series, String numbers, String variant) {
        NameReading reading = NameReading.of(name);

        assertThat(reading.brand()).isEqualTo(brand);
        assertThat(reading.series()).isEqualTo(series);
        assertThat(String.join(" ", reading.numbers())).isEqualTo(numbers);
        assertThat(String.join(" ", reading.variant())).isEqualTo(variant);
    }

    @ParameterizedTest
    @CsvSource({
        "7-ELEVEN, 7-11, SAME",
        "小米12, 小米十二, SAME",
        "S23+, s23 Plus, SAME",
        "SK-II, sk2, SAME",
        "三月七, 3月7, SAME",
        "三月七, 三月, POSSIBLE",
        "王小二, 王小, POSSIBLE",
        "最终幻想16, FF16, POSSIBLE",
        "小米11, 米11, POSSIBLE",
        "华为P30, hwp30, POSSIBLE",
        "Golfwagon 7, Golf 7, SIBLING",
        "Galaxy Note 8, Galaxy 8, SIBLING",
        "星河Note8, 星河8, SIBLING",
        "Galaxy 8, gal8, POSSIBLE",
        "Nova 5T Plus, Nova 5, SIBLING",
        "Nova 5T Plus, 5tp, POSSIBLE",
        "Nova TZ1, Nova Z1, SIBLING",
        "红色警戒2, 红色2, POSSIBLE",
        "EX35, FX35, SIBLING",
        "Mazda CX-5, MX5, SIBLING",
        "Acura TSX, TLX, SIBLING",
        "Model S, Model Y, SIBLING",
        "RTX 3080, 3080ti, SIBLING",
        "小米9, 小米CC9, SIBLING",
        "iPhone XR, iPhone 11, SIBLING",
        "iPhone 14 Pro, iPhone, FAMILY",
        "小米, 小米11, CHILD"
    })
    void tellsWhatATermIsToAName(String name, String term, Kinship expected) {
        assertThat(NameReading.of(name).kinshipOf(term)).isEqualTo(expected);
    }

    @Test
    void anyNameIsItselfAndCanBeComparedWithAnyOther() {
        List<String> pieces = List.of("", " ", ".", "+", "1", "12", "十", "二", "代", "米", "x", "pro", "ii", "Nova", "🐶");
        Random random = new Random(1);
        Supplier<String> names = () -> random.ints(random.nextInt(5), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
        for (int i = 0; i < 5000; i++) {
            String name = names.get();
            String term = names.get();
            NameReading reading = NameReading.of(name);

            assertThat(reading.kinshipOf(name)).as(name).isEqualTo(Kinship.SAME);
            assertThat(reading.nestingIn(name)).as(name).isEqualTo(Nesting.NONE);
            assertThat(reading.kinshipOf(term) == Kinship.SAME)
                    .as("%s and %s", name, term)
                    .isEqualTo(NameReading.of(term).kinshipOf(name) == Kinship.SAME);
            if (reading.nestingIn(term).isChild()) {
                assertThat(reading.numbers()).as(name).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "百事可樂, 可乐, SHIELD",
        "小米粥, 小米, SHIELD",
        "iPhone 14 Pro, iphone14, SHIELD",
        "iPhone XS Max, iPhone XS, SHIELD",
        "S23+, S23, SHIELD",
        "Disney+, Disney, SHIELD",
        "小米11, 小米, CHILD_BY_CODE",
        "小米手环, 小米, CHILD_BY_WORD",
        "Land Rover Defender, Land Rover, CHILD_BY_CODE",
        "iPhone 145, iPhone 14, NONE",
        "小米, 小米, NONE"
    })
    void tellsChildrenFromShields(String outer, String inner, Nesting expected) {
        assertThat(NameReading.of(inner).nestingIn(outer)).isEqualTo(expected);
    }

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
        assertThat(NameReading.of(name).conflictsWith(term)).isTrue();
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
        assertThat(NameReading.of(name).conflictsWith(term)).isFalse();
    }
}
