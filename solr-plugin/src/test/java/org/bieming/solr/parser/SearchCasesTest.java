package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.bieming.lexicon.LexiconBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that users of Chinese search have met, each standing for a kind. */
class SearchCasesTest {
    private final TestSolr solr = TestSolr.shared();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            珍珠奶茶,珍奶 | 珍珠奶茶;奶茶色珍珠耳環;買了珍珠。奶茶沒買 | 珍奶 | text | a
            茶的魔手,茶魔 | 茶的魔手好喝;魔手按摩 | 茶魔 | stopped | a
            茶的魔手,茶魔 | 茶魔好喝;魔手按摩 | 茶的魔手 | stopped | a
            氣炸鍋,免油鍋 | 想買免油鍋 | 買氣炸鍋 | text | a
            '' | 500ml保溫瓶;無糖綠茶包 | 500ml | text | a
            '' | 500ml保溫瓶;無糖綠茶包 | "無糖綠茶" | text | b
            '' | 500ml保溫瓶;保溫瓶 500ml;保溫瓶 50ml | 保溫瓶 500ml | text | ab
            小米11,mi 11 | 小米 11;MI11;小米111;小米，11 | 小米11 | text | ab
            '' | 500ml保溫瓶;無糖綠茶包 | 茶 | text | b
            SK-II,sk2;C&C氣泡飲 | ＳＫ－ＩＩ;skii;SK 2;sk3 | sk-ii | text | abc
            SK-II,sk2;C&C氣泡飲 | ＳＫ－ＩＩ;skii;SK 2;sk3 | skii | text | abc
            SK-II,sk2;C&C氣泡飲 | c&c气泡饮;CC氣泡飲;C氣泡飲 | C&C氣泡飲 | text | ab
            黑神话:悟空,黑猴 | 黑神話：悟空;黑神话悟空;黑神话 悟空;黑，神话悟空;黑神话的悟空 | 黑猴 | text | abc
            黑神话:悟空,黑猴 | 黑神話：悟空好玩;黑猴好玩;黑猴不好玩 | "黑神话:悟空好玩" | text | ab
            '' | 國產電鍋;国产电锅 | 電鍋 | text | ab
            '' | 國產電鍋;国产电锅 | 国产电锅 | text | ab
            泡麵=>泡麵,杯麵 | 泡麵;杯麵 | 泡麵 | text | ab
            泡麵=>泡麵,杯麵 | 泡麵;杯麵 | 杯麵 | text | b
            京东,🐶东;S23+,s23plus | 🐶东快;东西好;S23;S23+ | 京东 | text | a
            京东,🐶东;S23+,s23plus | 🐶东快;东西好;S23;S23+ | s23plus | text | d
            京东,🐶东;S23+,s23plus | 🐶东快;东西好;S23;S23+ | S23+ | text | d
            '' | 餅乾;饼干 | 餅乾 | text | ab
            '' | 餅乾;饼干 | 饼干 | text | ab
            华为,菊花 | 华为茶具;菊花茶 | 菊花茶 | text | b
            珍珠奶茶,珍奶 | 飲料 珍珠奶茶;飲料 紅茶 | 飲料 -珍奶 | text | b
            """)
    void holdsForTheParserAndForTheFilter(String rules, String documents, String query, String field, String hits) {
        solr.with(rules).holding(documents.split(";"));
        assertThat(solr.ids(query, "qf=" + field)).as("parser").isEqualTo(hits);
        assertThat(solr.ids(query, "qf=" + field, "defType=edismax"))
                .as("filter")
                .isEqualTo(hits);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            '' | 電動牙刷;電動機車 | 電動牙刷 | 100% | a
            '' | 電動牙刷;電動機車 | 電動 牙刷 | 100% | a
            泡麵,速食麵 | 泡麵 海鮮;泡麵 速食麵 | 泡麵 海鮮 | 2 | a
            藍牙 耳機,藍芽耳機 | 藍牙喇叭;藍芽耳機;紅茶 | 藍牙 耳機 | 1 | ab
            藍牙 耳機,藍芽耳機 | 藍牙喇叭;藍芽耳機;藍牙耳機 | 藍牙 耳機 | 100% | bc
            珍珠奶茶,珍奶 | 珍奶;奶茶加珍珠;珍珠奶茶;奶茶 | 珍珠 奶茶 | 100% | abc
            可口可樂,可樂;百事可樂,百事 | 可樂好喝;百事可樂好喝;百事可樂不如可樂 | 可口可樂 | 100% | ac
            可口可樂,可樂;百事可樂,百事 | 可樂好喝;百事可樂好喝 | "百事 可樂 好喝" | 100% | b
            iPhone 14,愛鳳14;iPhone 14 Pro,14p | iphone14;iPhone 14 Pro;iPhone 15;iPhone 145 | 愛鳳14 | 100% | a
            iPhone 14,愛鳳14;iPhone 14 Pro,14p | iphone14;iPhone 14 Pro;iPhone 15;愛鳳14 | iPhone 14 | 100% | ad
            iPhone 14,愛鳳14;iPhone 14 Pro,14p | iphone14;iPhone 14 Pro;紅茶;14p | 紅茶 OR iPhone 14 | 100% | ac
            iPhone 14,愛鳳14;iPhone 14 Pro,14p | iphone14;iPhone 14 Pro;紅茶;14p | iPhone 14 Pro OR 紅茶 | 100% | bcd
            '' | 大杯，紅茶;大杯紅茶;大杯的紅茶 | "大杯 紅茶" | 100% | ab
            可樂(零卡),zero | 可樂（零卡）;zero;零卡的可樂 | 可樂(零卡) | 100% | ab
            '' | 1.5L;1月5L;15L | 1.5L | 100% | a
            可口可樂,可樂;百事可樂,百事 | 可樂，好喝;百事可樂，好喝 | "可口可樂 好喝" | 100% | a
            蘋果電腦,蘋果;蘋果汁,蘋果 | 蘋果汁 | 蘋果電腦 | 100% | ''
            蘋果電腦,蘋果;蘋果汁,蘋果 | 蘋果汁;蘋果電腦 | 蘋果 | 100% | ab
            小米,粗粮;小米11,米11 | 小米11不错;粗粮的手机 | 小米 | 100% | ab
            小米,粗粮;小米11,米11 | 小米11不错;粗粮的手机 | 米11 | 100% | a
            """)
    void holdsForTheParser(String rules, String documents, String query, String mm, String hits) {
        assertThat(solr.with(rules).holding(documents.split(";")).ids(query, "mm=" + mm))
                .isEqualTo(hits);
    }

    @Test
    void phraseFieldsSeeAliases() {
        solr.with("珍珠奶茶,珍奶").holding("珍珠奶茶少冰大杯", "大杯珍珠奶茶少冰");
        assertThat(solr.ranked("大杯 珍奶", "pf=text")).containsExactly("b", "a");
        assertThat(solr.ranked("大杯 珍奶 少冰 外帶", "pf2=text", "mm=1")).containsExactly("b", "a");
        assertThat(solr.ranked("大杯 珍奶", "pf=general", "qf=general")).containsExactly("b", "a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"brand_s", "general", "cjk", "bare"})
    void wordsMayMatchInFieldsOfDifferentTypes(String brand) {
        solr.with("筆記型電腦,筆電").holding(List.of(new SolrInputDocument("id", "a", brand, "華碩", "text", "筆記型電腦")));
        assertThat(solr.ids("華碩 筆電", "qf=text " + brand)).isEqualTo("a");
    }

    @Test
    void trimsTheWeakestAliasesAndSaysSo() {
        LexiconBuilder lexicon = new LexiconBuilder();
        List<String> names =
                IntStream.range(0, 12).mapToObj(i -> "品牌" + (char) ('a' + i)).toList();
        names.forEach(name ->
                IntStream.range(0, 5).forEach(i -> lexicon.alias(name, "别称" + i + name.charAt(2), 1 - i / 10.0)));
        String all = String.join(" ", names);
        solr.with(lexicon).holding(all.replace("品牌", "别称3"), all.replace("品牌", "别称4"));
        for (String query : List.of(all, '"' + all + '"')) {
            QueryResponse response = solr.search(query);
            assertThat(response.getResults()).extracting(hit -> hit.get("id")).containsExactly("a");
            assertThat(response.getResponseHeader().get("biemingTrimmed")).isEqualTo(10);
            assertThat(solr.ids(query, "bieming.budget=60")).isEqualTo("ab");
        }
        assertThat(solr.search('"' + all + '"', "defType=edismax")
                        .getResponseHeader()
                        .get("biemingTrimmed"))
                .isNotNull();
    }

    @Test
    void aPastedReviewGetsResultsOrTheLimit() {
        String sentence = "這家的珍奶很好喝，下次還會再來買。";
        solr.with("珍珠奶茶,珍奶").holding(sentence);
        assertThat(solr.ids(sentence.repeat(20))).isEqualTo("a");
        for (int times : new int[] {80, 300, 10_000}) {
            assertThatThrownBy(() -> solr.search(sentence.repeat(times)))
                    .isInstanceOfSatisfying(
                            SolrException.class, e -> assertThat(e.code()).isEqualTo(400))
                    .hasMessageContaining("maxBooleanClauses is 1024");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "general", "cjk"})
    void neitherARareNorAShortAliasOutranksTheName(String field) {
        List<String> texts = new ArrayList<>(List.of("尿袋"));
        texts.addAll(Collections.nCopies(200, "行動電源"));
        assertThat(solr.with("行動電源,尿袋").holding(texts.toArray(String[]::new)).ranked("行動電源", "qf=" + field))
                .hasSize(201)
                .endsWith("a");
    }

    @Test
    void twoFormsScoreNoMoreThanTheTypedFormTwice() {
        solr.with("單車,腳踏車")
                .holding(List.of(
                        new SolrInputDocument("id", "b", "title", "單車", "text", "腳踏車"),
                        new SolrInputDocument("id", "a", "title", "單車", "text", "單車")));
        assertThat(solr.ranked("單車", "tie=0.5")).containsExactly("a", "b");
    }

    @Test
    void ranksTheTypedFormThenAliasesByWeightThenNeighbours() {
        solr.with(new LexiconBuilder()
                        .alias("全家便利商店", "全家超級商店", 0.9)
                        .alias("全家便利商店", "全家", 0.7)
                        .neighbour("全家便利商店", "小全", 0.99, true)
                        .neighbour("全家便利商店", "萊爾富", 0.99, false))
                .holding("萊爾富很近", "小全很近", "全家很近", "全家超級商店很近", "全家便利商店很近");
        assertThat(solr.ranked("全家便利商店", "bieming.neighbours=related")).containsExactly("e", "d", "c", "b", "a");
        assertThat(solr.ids("全家便利商店")).isEqualTo("bcde");
        assertThat(solr.ids("全家便利商店", "bieming.neighbours=off")).isEqualTo("cde");
        assertThat(solr.ids("全家便利商店", "bieming.neighbours=off", "bieming.aliases=false"))
                .isEqualTo("e");
    }

    @ParameterizedTest
    @CsvSource({"bieming, text", "bieming, offsets", "edismax, text", "edismax, offsets"})
    void marksExactlyWhatMatched(String parser, String field) {
        solr.with("戴森,dyson").holding("Dyson吹風機很輕", "好吃😋𩵚魠魚羹", "國產電鍋", "国产电锅");
        assertThat(solr.marked("a", field, "戴森", "defType=" + parser)).isEqualTo("[Dyson]吹風機很輕");
        assertThat(solr.marked("b", field, "𩵚魠魚", "defType=" + parser).replace("][", ""))
                .isEqualTo("好吃😋[𩵚魠魚]羹");
        assertThat(solr.marked("c", field, "电锅", "defType=" + parser)).isEqualTo("國產[電鍋]");
        assertThat(solr.marked("d", field, "電鍋", "defType=" + parser)).isEqualTo("国产[电锅]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bieming", "edismax"})
    void marksTheRightValueAndNeverMatchesAcrossTwo(String parser) {
        SolrInputDocument document = new SolrInputDocument("id", "a", "notes_txt", "\r\n 很好吃！！", "notes_txt", "鳳梨酥不甜");
        solr.with("好吃鳳梨").holding(List.of(document));
        assertThat(solr.marked("a", "notes_txt", "鳳梨酥", "defType=" + parser).replace("][", ""))
                .isEqualTo("[鳳梨酥]不甜");
        assertThat(solr.ids("好吃鳳梨", "qf=notes_txt", "defType=" + parser)).isEmpty();
    }

    @Test
    void marksNothingInsideAShield() {
        solr.with("可口可樂,可樂;百事可樂,百事").holding("百事可樂不如可樂，可口可樂最好");
        for (String field : List.of("text", "offsets", "general")) {
            assertThat(solr.marked("a", field, "可樂")).isEqualTo("百事可樂不如[可樂]，[可口可樂]最好");
        }
    }

    @Test
    void aNameWithThousandsOfShieldsIsHighlighted() {
        LexiconBuilder rules = TestSolr.rules("可口可樂,可樂");
        for (int i = 0; i < 3000; i++) {
            rules.shield("可口可樂", Character.toString('丁' + i) + "牌汽水可樂");
        }
        solr.with(rules).holding("可樂好喝");
        assertThat(solr.marked("a", "text", "可口可樂")).isEqualTo("[可樂]好喝");
    }

    @Test
    void olderHighlightersMarkAliasesToo() {
        solr.with("戴森,dyson").holding("Dyson吹風機很輕");
        assertThat(solr.marked("a", "text", "戴森", "hl.method=original")).isEqualTo("[Dyson]吹風機很輕");
        assertThat(solr.marked("a", "text", "戴森", "hl.weightMatches=false")).isEqualTo("[Dyson]吹風機很輕");
    }

    @Test
    void aRivalShieldsTheNameInsideIt() {
        solr.with(TestSolr.rules("小米,xiaomi").rival("小米", "小米粥").reject("小米", "小米粥"))
                .holding("小米手机", "小米粥");
        assertThat(solr.ids("小米粥")).isEqualTo("b");
        assertThat(solr.ids("xiaomi")).isEqualTo("a");
        assertThat(solr.ids("小米 粥")).isEqualTo("b");
    }

    @Test
    void coresShareNeitherDictionariesNorLexicons() {
        TestSolr one = withDictionary("one", "紅茶拿鐵").with("泡麵,杯麵").holding("拿鐵和紅茶", "杯麵", "速食麵");
        TestSolr two = withDictionary("two", "抹茶拿鐵").with("泡麵,速食麵").holding("拿鐵和紅茶", "杯麵", "速食麵");
        assertThat(one.ids("紅茶拿鐵")).isEmpty();
        assertThat(two.ids("紅茶拿鐵")).isEqualTo("a");
        for (String parser : List.of("defType=bieming", "defType=edismax")) {
            assertThat(one.ids("泡麵", parser)).isEqualTo("b");
            assertThat(two.ids("泡麵", parser)).isEqualTo("c");
        }
    }

    private static TestSolr withDictionary(String name, String word) {
        return new TestSolr(name, TestSolr.setting("userDictionary", "words.txt"), Map.of("words.txt", word));
    }
}
