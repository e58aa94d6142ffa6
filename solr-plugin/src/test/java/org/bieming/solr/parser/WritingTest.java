package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bieming.lexicon.Guard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ways that one thing is written, and the look-alikes that are something else, on real Solr. */
class WritingTest {
    private final TestSolr solr = TestSolr.shared();

    private static List<String> texts(String cell) {
        return cell == null ? List.of() : List.of(cell.split(" / "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            # rules | query | found | not found
            | 8kg | 净重8kg / 买了2，8kg装 | 净重2.8kg / 2．8kg
            | 17 | iOS 17.1 | 6.17寸 / 17,500元
            | 499 | 只卖499 / 499.00元 | 原价3,499
            | 3499 | 3,499元 / 3499元 | 3.499公斤 / 13,499元
            | 3,499 | 3,499元 / 3499元 | 3件499
            | 256G | iPhone 15,256G | 1,256元G店
            | Mark II | 换了MarkⅡ / Mark Ⅱ | Mark Ⅲ
            | 500mg | 每片500㎎ | 每瓶500㎖
            | 30㎡ | 30m2的房间 / 30m²大 | 30m长
            | ½杯 | 1/2杯 / ½杯水 | 12杯
            | 3/4 inch | 3/4 in. pipe | 4 inch pipe, 3 feet
            | 12/256G | 256G，12G内存 | 12/128G
            | 15元 | ①15元 | ①5元
            | sony | 𝗦𝗼𝗻𝘆耳机 / ⓢⓞⓝⓨ | 𝗧𝗼𝗻𝘆老师
            | ガンダム | ｶﾞﾝﾀﾞﾑ模型 | ｶﾝﾀﾑ
            | ガンダム | ガンダム模型 | ダムとガン
            | 신라면 | 신라면很辣 | 라면 신
            | 多芬香皂 | 多芬®香皂 | 多芬洗发水
            Core i5,酷睿i5 | 酷睿i5 | Intel®Core™i5 | Core™i7
            | 樱花 | 桜花饼干 | 梅花
            | 店铺 | 這間店舖 | 店里
            | 咖啡 －拿铁 | 咖啡很香 | 咖啡点了拿铁
            | 咖啡　＋拿铁 －冰 | 咖啡点了拿铁 | 咖啡很香 / 冰拿铁咖啡
            | 要「少糖去冰」的 | 要少糖去冰的 | 要去冰的，少糖
            | -“少糖去冰” 奶茶 | 奶茶去冰，少糖 | 奶茶少糖去冰
            | 27” monitor | a 27 inch monitor | a 24 inch monitor
            | PowerBank | my power bank died / powerbanks | power of the bank
            | thinkpad | a Think Pad | think of a pad
            | fit bit | my Fitbit | a bit
            | notable | a notable flaw | not able to
            OnePlus;OnePlus Nord;Fake OnePlus | oneplus | One Plus makes it | a fake One Plus
            | 荣耀50 | 荣耀五十很薄 | 荣耀五十一 / 荣耀五十周年
            红米9,redmi9 | redmi9 | 红米九不错 | 红米九成新 / 红米九十
            | 华为二十 | 华为20 | 华为200
            | 36 inch door | 36 in. Door / 36-Inch door | 36 cm door in oak
            | 2L | 2升装 / 2 liters | 1.2升装
            | knives | one knife / two knives | a knight
            | charging cable | charges through cables | a charger and a cable
            | kid's bike | kids bike / a bike for my kid | a kitten on a bike
            | womens boots | women's boot / boots for a woman | men's boots
            Subaru,Subie | Subaru | two Subarus / Subies last / my Subie's roof | a suburb
            Subaru,Subie | subies | a Subaru | a suburb
            Subaru,Subie | Subaru's roof | the roof of my Subie | the roof of my shed
            Escape | Escape | two Escapes | it escaped
            Rover;Range Rover | Rover | old Rovers | old Range Rovers
            | 保湿的面霜 | 面霜很保湿 | 面霜很油
            | 声音大吗 | 声音很大 | 声音很小
            | 猫在沙发上 | 沙发旁的猫 | 沙发
            | "保湿的面霜" | 保湿的面霜 | 面霜很保湿
            | 的 | 好的 | 好
            美的 | 美的风扇 | 美的风扇 | 风扇很美
            | cover for the grill | grill cover | grill brush
            """)
    void finds(String rules, String query, String found, String notFound) {
        solr.with(rules == null ? "" : rules)
                .holding(Stream.concat(texts(found).stream(), texts(notFound).stream())
                        .toArray(String[]::new));
        assertThat(solr.found(query))
                .containsExactlyElementsOf(IntStream.range(0, texts(found).size())
                        .mapToObj(TestSolr::id)
                        .toList());
    }

    @Test
    void theTypedFormRanksFirstAndEveryFormIsShown() {
        solr.with("").holding("new hinges", "new hinge", "Think Pad 2,499元");
        assertThat(solr.ranked("hinge")).containsExactly("b", "a");
        assertThat(solr.ranked("hinges")).containsExactly("a", "b");
        assertThat(solr.marked("a", "text", "hinge")).isEqualTo("new [hinges]");
        assertThat(solr.marked("c", "text", "ThinkPad 2499")).isEqualTo("[Think Pad] [2,499]元");
        assertThat(solr.search("the hinge", "debug=query").getDebugMap().toString())
                .contains("term=hinges", "form of hinge", "words=[hinge]", "particles=[the]");
    }

    @Test
    void filtersFacetsAndExclusionsTakeWordsAsTyped() {
        solr.with("Subaru").holding("new hinge", "new hinges", "new Subarus", "好用", "好用的");
        assertThat(solr.ids("*:*", "fq={!bieming}hinge")).isEqualTo("a");
        assertThat(solr.ids("*:*", "fq={!bieming}好用的")).isEqualTo("e");
        assertThat(solr.ids("filter(hinge)")).isEqualTo("a");
        assertThat(solr.ids("new -hinge")).isEqualTo("bc");
        assertThat(solr.search("hinge", "facet=true", "facet.query={!bieming key=n}hinge")
                        .getFacetQuery())
                .containsEntry("n", 1);
        assertThat(solr.ids("*:*", "fq={!bieming bieming.inflections=true}hinge"))
                .isEqualTo("ab");
        assertThat(solr.ids("*:*", "fq={!bieming}Subaru"))
                .as("a name's plural is the name")
                .isEqualTo("c");
    }

    @Test
    void eachCanBeSwitchedOff() {
        solr.with("Subaru").holding("hinge", "hinges", "Subarus", "好用", "好用的");
        assertThat(solr.ids("hinge", "bieming.inflections=false")).isEqualTo("a");
        assertThat(solr.ids("Subaru", "bieming.inflections=false")).isEmpty();
        assertThat(solr.ids("好用的", "stopwords=false")).isEqualTo("e");
    }

    @Test
    void aVariantThatIsAGuardedAliasKeepsItsGuard() {
        solr.with(TestSolr.rules("Bolt").alias("Bolt", "Bolts", 1, Guard.valueOf("near Chevy")))
                .holding("Chevy Bolts", "rusty bolts");
        assertThat(solr.ids("Bolt")).isEqualTo("a");
    }

    @ParameterizedTest
    @CsvSource({"多芬®香皂, 多芬香皂, 多芬", "30㎡, 30m2, 30m长", "ｶﾞﾝﾀﾞﾑ, ガンダム, カンタム", "2.8kg, 2.8kg, 2.5kg"})
    void theTokenFilterReadsThemToo(String query, String found, String notFound) {
        assertThat(solr.with("").holding(found, notFound).ids(query, "defType=edismax"))
                .isEqualTo("a");
    }

    @Test
    void aRejectedSpellingIsNoVariant() {
        solr.with(TestSolr.rules("红米9").reject("红米9", "红米九")).holding("红米9", "红米九");
        assertThat(solr.ids("红米9")).isEqualTo("a");
    }
}
