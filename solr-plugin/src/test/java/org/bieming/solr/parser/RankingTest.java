package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.lexicon.LexiconBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What neighbours, parts and pairs do to hits and to their order, on real Solr. */
class RankingTest {
    private static final String RELATED = "bieming.neighbours=related";
    private static final String OFF = "bieming.neighbours=off";

    private static TestSolr holding(String... texts) {
        return TestSolr.shared()
                .with(new LexiconBuilder()
                        .alias("麦当劳", "金拱门", 1)
                        .neighbour("麦当劳", "肯德基", 0.9, false)
                        .neighbour("充电宝", "移动电源", 1, true)
                        .neighbour("薯条", "炸鸡", 0.8, false)
                        .neighbour("沙发", "椅子", 0.8, false))
                .holding(texts);
    }

    @Test
    void aSynonymAddsHitsBelowTheTypedWord() {
        TestSolr solr = holding("移动电源很轻", "充电宝很轻", "电源很轻");
        assertThat(solr.ranked("充电宝")).containsExactly("b", "a");
        assertThat(solr.ids("充电宝", OFF)).isEqualTo("b");
    }

    @Test
    void aLooseNeighbourOnlyReordersByDefault() {
        TestSolr solr = holding("薯条和雨伞", "薯条和炸鸡", "炸鸡很脆");
        assertThat(solr.ranked("薯条")).containsExactly("b", "a");
        assertThat(solr.ranked("薯条", OFF)).containsExactly("a", "b");
    }

    @Test
    void aNeighbourStandsInForAMissingWordInTheOrderOnly() {
        TestSolr solr = holding("白色雨伞", "白色椅子", "黑色椅子", "白色的大沙发很好");
        assertThat(solr.ranked("白色 沙发", "mm=1")).containsExactly("d", "b", "a");
    }

    @Test
    void aRivalDoesNotLiftTheReviewsOfAName() {
        assertThat(holding("麦当劳和便利店", "麦当劳和肯德基").ranked("麦当劳")).containsExactly("a", "b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mm=100%", "mm=1", "q.op=AND"})
    void relatedMatchesNeighboursAndPartsBelowEveryFullMatch(String matching) {
        TestSolr solr = holding("炸鸡炸鸡炸鸡红薯面条", "红薯", "薯条" + "，还有别的".repeat(200), "雨伞");
        assertThat(solr.ranked("薯条", RELATED, matching)).containsExactly("c", "a", "b");
    }

    @Test
    void overRandomTextsLooseTermsAddNoHitByDefaultAndPassNoFullMatch() {
        Random random = new Random(5);
        List<String> words = List.of("红茶", "绿茶", "奶茶", "牛奶", "红枣", "茶", "cup", "mug2");
        IntFunction<String> text = most -> random.ints(1 + random.nextInt(most), 0, words.size())
                .mapToObj(words::get)
                .collect(Collectors.joining(" "));
        LexiconBuilder lexicon = new LexiconBuilder();
        for (int i = 0; i < 12; i++) {
            lexicon.neighbour(text.apply(1), text.apply(1), 0.5 + random.nextDouble() / 2, false);
        }
        TestSolr solr = TestSolr.shared()
                .with(lexicon)
                .holding(Stream.generate(() -> text.apply(8)).limit(25).toArray(String[]::new));
        int gained = 0;
        for (int round = 0; round < 40; round++) {
            String query = text.apply(3);
            Set<String> full = solr.found(query, OFF);
            for (String mm : List.of("mm=100%", "mm=1")) {
                assertThat(solr.found(query, mm)).as("%s %s", query, mm).isEqualTo(solr.found(query, mm, OFF));
                List<String> related = solr.ranked(query, mm, RELATED);
                assertThat(related.subList(0, full.size()))
                        .as("%s %s", query, mm)
                        .hasSameElementsAs(full);
                gained += related.size() - full.size();
            }
        }
        assertThat(gained).isGreaterThan(200);
    }

    @Test
    void relatedStillNeedsEachWordThatMmAsksFor() {
        assertThat(holding("白色椅子", "蓝椅子", "白色沙发").ranked("白色 沙发", RELATED)).containsExactly("c", "a");
    }

    @Test
    void aCompoundThatStandsWholeComesFirst() {
        TestSolr solr = holding("猫咪不吃零食", "这家的猫咪零食不错", "狗吃零食", "猫咪睡了", "雨伞");
        assertThat(solr.ranked("猫咪零食")).containsExactly("b", "a");
        assertThat(solr.ranked("猫咪零食", OFF)).containsExactly("a", "b");
        assertThat(holding("rack for a shoe", "the big white shoe rack").ranked("shoe racks"))
                .containsExactly("b", "a");
    }

    @Test
    void quotesFiltersAndExclusionsStayExact() {
        TestSolr solr = holding("好吃的薯条", "好吃的炸鸡", "好吃的红薯");
        assertThat(solr.ids("\"薯条\"", RELATED)).isEqualTo("a");
        assertThat(solr.ids("好吃", RELATED, "fq={!bieming}薯条")).isEqualTo("a");
        assertThat(solr.ids("+好吃 +filter(薯条)", RELATED)).isEqualTo("a");
        assertThat(solr.ids("好吃 -薯条", RELATED)).isEqualTo("bc");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hl.method=unified", "hl.method=original"})
    void whatCanMatchIsHighlighted(String method) {
        TestSolr solr = holding("薯条，炸鸡，红薯", "买了移动电源");
        assertThat(solr.marked("a", "text", "薯条", method)).isEqualTo("[薯条]，炸鸡，红薯");
        assertThat(solr.marked("a", "text", "薯条", method, RELATED)).isEqualTo("[薯条]，[炸鸡]，红[薯]");
        assertThat(solr.marked("b", "text", "充电宝", method).replace("][", "")).isEqualTo("买了[移动电源]");
    }

    @Test
    void theDebugOutputTellsWhatAddsHitsFromWhatReorders() {
        TestSolr solr = holding("大份薯条和炸鸡");
        Map<String, Object> plain = solr.search("大份 薯条", "debug=all").getDebugMap();
        assertThat(plain.get("bieming").toString())
                .containsPattern("spans=\\[].*reordering=.*炸鸡.*related to 薯条.*pairs=\\[份薯]");
        assertThat(plain.get("explain").toString()).contains("炸鸡", "份薯");
        assertThat(solr.search("大份 薯条", "debug=query", RELATED)
                        .getDebugMap()
                        .get("bieming")
                        .toString())
                .containsPattern("spans=.*炸鸡.*parts=\\[大, 份, 薯, 条]")
                .doesNotContain("reordering");
    }
}
