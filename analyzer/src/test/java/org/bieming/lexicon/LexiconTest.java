package org.bieming.lexicon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LexiconTest {
    private static List<String> links(Lexicon lexicon, String term, Link kind) {
        return lexicon.find(term).links(kind).stream()
                .map(link -> link.entry().spelling())
                .toList();
    }

    @Test
    void worksOutShieldsAndChildrenAmongItsOwnNames() {
        Lexicon lexicon = new LexiconBuilder()
                .alias("可口可樂", "可樂", 1)
                .alias("百事可樂", "百事", 1)
                .alias("小米", "粗粮", 1)
                .alias("小米11", "粗粮十一", 1)
                .alias("小米11 Pro", "米11p", 1)
                .build();
        assertThat(links(lexicon, "可樂", Link.SHIELD)).containsExactly("百事可樂");
        assertThat(links(lexicon, "小米", Link.SHIELD)).isEmpty();
        assertThat(links(lexicon, "粗粮", Link.SHIELD)).isEmpty();
        assertThat(links(lexicon, "小米", Link.CHILD)).containsExactly("小米11", "小米11 Pro");
        assertThat(links(lexicon, "小米11", Link.SHIELD)).containsExactly("小米11 Pro");
    }

    @Test
    void aChildOutranksAMinedRivalButNotTheUsers() {
        LexiconBuilder builder = new LexiconBuilder();
        List.of("小米粥", "小米汽车").forEach(term -> builder.child("小米", term).rival("小米", term));
        assertThat(links(builder.reject("小米", "小米粥").build(), "小米", Link.SHIELD))
                .containsExactly("小米粥");
    }

    @Test
    void rejectionsAndRivalsOutrankNeighbours() {
        Lexicon lexicon = new LexiconBuilder()
                .alias("华为", "菊厂", 1)
                .alias("华为", "花厂", 1)
                .reject("华为", "花厂")
                .rival("华为", "中兴")
                .name("荣耀")
                .neighbour("菊厂", "花厂", 0.9, true)
                .neighbour("菊厂", "中兴", 0.8, true)
                .neighbour("菊厂", "荣耀", 0.7, true)
                .neighbour("菊厂", "菊花厂", 0.6, true)
                .build();
        assertThat(links(lexicon, "华为", Link.ALIAS)).containsExactly("菊厂");
        assertThat(links(lexicon, "菊厂", Link.SAFE)).containsExactly("菊花厂");
        assertThat(links(lexicon, "菊厂", Link.RELATED)).containsExactly("中兴", "荣耀");
    }

    @Test
    void spellingsOfOneTermMeet() {
        Lexicon lexicon = new LexiconBuilder()
                .name("SK-II")
                .name("USB 3.1")
                .alias("KitKat", "Kit Kat", 1)
                .build();
        assertThat(lexicon.find("kitkat").spellings()).containsExactly("KitKat", "Kit Kat");
        assertThat(lexicon.find("ｓｋｉｉ").spelling()).isEqualTo("SK-II");
        assertThat(lexicon.find("usb3.1")).isNotNull();
        assertThat(lexicon.find("usb31")).isNull();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "泡麵 | 泡面",
                "SK-II | sk ii; skii",
                "C&C飲 | c,c饮; c c饮; cc饮",
                "黑神话:悟空 | 黑神话,悟空; 黑神话悟空",
                "1.5 L | 1.5l",
                "a b c d e | a b c d e; abcde"
            })
    void listsTheFormsOfASpelling(String spelling, String forms) {
        assertThat(Spelling.of(spelling).forms()).containsExactly(forms.split("; "));
    }

    @Test
    void refusesWhatCannotBeSearched() {
        assertThatThrownBy(() -> new LexiconBuilder().name("★")).hasMessageContaining("★");
        assertThatThrownBy(() -> new LexiconBuilder().alias("a", "b", Double.NaN))
                .hasMessageContaining("NaN");
    }
}
