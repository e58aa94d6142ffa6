package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pinyin and typos, on real Solr with no encoder. */
class CorrectionsTest {
    private static final String RULES = "星巴克,星爸爸;Logitech,罗技;Galaxy S23,盖乐世S23;麦香红茶;小米11;蔚来;必胜客;重庆啤酒";
    private static TestSolr solr;

    @BeforeAll
    static void index() {
        solr = new TestSolr("corrections", TestSolr.setting("encoder", "off"), Map.of())
                .with(TestSolr.rules(RULES).neighbour("电饭煲", "电饭锅", 0.8, false))
                .holding(Stream.concat(
                                Stream.of(
                                        "星巴克排队",
                                        "星爸爸涨价",
                                        "Logitech mouse",
                                        "罗技键盘",
                                        "盖乐世S23",
                                        "麦香红茶",
                                        "小米11",
                                        "蔚来换电",
                                        "a wheelbarrow tire",
                                        "oak cabinets",
                                        "Ryobi drill",
                                        "ryobe",
                                        "电饭煲",
                                        "better",
                                        "必剩客",
                                        "重庆啤酒"),
                                Collections.nCopies(20, "必胜客").stream())
                        .toArray(String[]::new));
    }

    private static Object corrected(String query, String... parameters) {
        return solr.search(query, parameters).getHeader().get("biemingCorrected");
    }

    @ParameterizedTest
    @CsvSource({
        "xingbake, xingbake, 星巴克, ab",
        "xing ba ke 排队, xing ba ke, 星巴克, a",
        "chongqingpijiu, chongqingpijiu, 重庆啤酒, p",
        "xiaomi11, xiaomi11, 小米11, g",
        "星八克, 星八克, 星巴克, ab",
        "新巴克涨价, 新巴克, 星巴克, b",
        "星ba克, 星ba克, 星巴克, ab",
        "星克巴, 星克巴, 星巴克, ab",
        "logitehc, logitehc, Logitech, cd",
        "galxay s23, galxay s23, Galaxy S23, e",
        "wheelbarow tires, wheelbarow, wheelbarrow, i",
        "cabinents, cabinents, cabinets, j",
        "dianfanbao, dianfanbao, 电饭煲, m",
        "电饭包, 电饭包, 电饭煲, m"
    })
    void correctsAndSaysSo(String query, String typed, String meant, String found) {
        assertThat(solr.ids(query)).isEqualTo(found);
        assertThat(corrected(query)).isEqualTo(Map.of(typed, meant));
    }

    @Test
    void aSlipWithAGrammaticalCharacterIsCorrectedThoughTheIndexHasEachCharacter() {
        TestSolr shop = TestSolr.shared().with("肯德基").holding("肯德基的鸡", "肯定是的，基本上");

        assertThat(shop.search("肯的基").getHeader().get("biemingCorrected")).isEqualTo(Map.of("肯的基", "肯德基"));
    }

    @ParameterizedTest
    @CsvSource({"未来", "麦香奶茶", "小米12", "galaxy s24", "batter", "ryobe", "drul", "星巴克", "logitechs"})
    void leavesRealWordsAndModelsAlone(String query) {
        assertThat(corrected(query)).isNull();
    }

    @Test
    void aSlipThatReviewersMakeTooIsCorrectedAndStillRanksFirst() {
        assertThat(solr.ranked("必剩客")).hasSize(21).startsWith("o");
    }

    @Test
    void correctsOnlyWhatTheMainQuerySeeks() {
        assertThat(solr.ids("*:*", "fq={!bieming}星八克")).isEmpty();
        assertThat(solr.ids("排队 -星八克")).isEqualTo("a");
        assertThat(solr.ids("\"星八克\"")).isEmpty();
        assertThat(solr.ids("星八克", "bieming.corrections=false")).isEmpty();
        assertThat(solr.ids("星八克", "bieming.neighbours=off")).isEmpty();
        assertThat(solr.search("*:*", "facet=true", "facet.query={!bieming key=n}星八克")
                        .getFacetQuery())
                .containsEntry("n", 0);
    }

    @Test
    void highlightingAndDebugShowIt() {
        assertThat(solr.marked("d", "text", "logitehc")).isEqualTo("[罗技]键盘");
        assertThat(solr.search("星八克", "debug=query").getDebugMap().toString()).contains("correction of 星八克");
    }
}
