package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.apache.solr.common.SolrInputDocument;
import org.bieming.lexicon.LexiconBuilder;
import org.junit.jupiter.api.Test;

/** A model is found through its parts, none of whose combinations the lexicon holds. */
class ModelSearchTest {
    private static LexiconBuilder shop() {
        return TestSolr.rules("戴尔,Dell;华硕,ASUS;Nokia,诺基亚;Google,谷歌;惠普,HP")
                .model("惠普", "惠普 战66四代", List.of("战66四代"))
                .alias("惠普 战66四代", "战66四代", 1)
                .alias("惠普 战66四代", "战66", 0.8)
                .model("戴尔", "戴尔 游匣G15", List.of("游匣G15", "G15"))
                .alias("戴尔 游匣G15", "游匣G15", 1)
                .alias("戴尔 游匣G15", "G15", 1)
                .model("华硕", "华硕 G15", List.of("G15"))
                .alias("华硕 G15", "G15", 1)
                .model("Nokia", "Nokia 3", List.of("3"))
                .model("Nokia", "Nokia 3 Plus", List.of("3 Plus"))
                .model("Nokia", "Nokia 3.1", List.of("3.1"))
                .model("Google", "Google Pixel", List.of("Pixel"))
                .model("Google", "Google Pixel 2", List.of("Pixel 2"))
                .alias("Google Pixel 2", "Pixel 2", 1)
                .shield("Google Pixel 2", "Pixel 2 XL");
    }

    /** Each review is its text, or its product's name, a bar and its text. */
    private static TestSolr holding(LexiconBuilder lexicon, String... reviews) {
        List<SolrInputDocument> documents = new ArrayList<>();
        for (String review : reviews) {
            int bar = review.indexOf('|');
            documents.add(new SolrInputDocument(
                    "id", TestSolr.id(documents.size()),
                    "product_name", review.substring(0, Math.max(0, bar)),
                    "text", review.substring(bar + 1)));
        }
        return TestSolr.shared().with(lexicon).holding(documents);
    }

    @Test
    void aModelIsFoundWithAnyNameOfItsBrandOrNone() {
        TestSolr solr = holding(shop(), "惠普 战66四代|很好", "战66四代不错", "HP战66到了", "惠普的售后");
        for (String query : List.of("惠普 战66四代", "战66四代", "HP 战66四代", "hp战66", "惠普战66", "战66")) {
            assertThat(solr.ids(query)).as(query).isEqualTo("abc");
        }
        assertThat(solr.ids("HP")).isEqualTo("acd");
        assertThat(solr.ids("HP 战66", "bieming.aliases=false")).isEqualTo("c");
    }

    @Test
    void aSharedModelBelongsToBothUntilTheQueryTheTextOrTheListingSaysWhich() {
        TestSolr solr = holding(
                shop(),
                "G15发热",
                "戴尔 游匣G15|G15发热",
                "华硕 G15|G15发热",
                "ASUS G15",
                "Dell G15",
                "游匣G15",
                "华硕 G15|比dell g15轻");
        assertThat(solr.ids("G15")).isEqualTo("abcdefg");
        assertThat(solr.ids("dell g15")).isEqualTo("abefg");
        assertThat(solr.ids("游匣G15")).isEqualTo("abefg");
        assertThat(solr.ids("asus g15")).isEqualTo("acdg");
        assertThat(solr.ids("dell g15 发热")).isEqualTo("ab");
    }

    @Test
    void aPlainNumberMeansAModelOnlyAfterItsBrand() {
        TestSolr solr = holding(shop(), "Nokia 3|ok", "诺基亚3很耐用", "用了3天", "诺基亚 3 Plus", "诺基亚3.1", "Nokia 3.1|ok");
        assertThat(solr.ids("Nokia 3")).isEqualTo("ab");
        assertThat(solr.ids("诺基亚 3")).isEqualTo("ab");
        assertThat(solr.ids("诺基亚 3.1")).isEqualTo("ef");
        assertThat(solr.ids("3")).isEqualTo("abcdef");
    }

    @Test
    void aLongerModelIsAnotherModelWhicheverBrandNameItFollows() {
        TestSolr solr = holding(shop(), "Google Pixel|ok", "Google Pixel 2|ok", "谷歌Pixel 2 XL", "Google Pixel 2 XL");
        assertThat(solr.ids("Google Pixel")).isEqualTo("a");
        assertThat(solr.ids("谷歌 Pixel 2")).isEqualTo("b");
        assertThat(solr.ids("Google Pixel 2")).isEqualTo("b");
        assertThat(solr.ids("Google Pixel 2 XL")).isEqualTo("cd");
        assertThat(solr.ids("pixel")).isEqualTo("abcd");
        assertThat(solr.ids("谷歌")).isEqualTo("abcd");
    }

    @Test
    void aRefusedCombinationIsNoNameOfTheModel() {
        TestSolr solr = holding(shop().reject("惠普 战66四代", "HP 战66"), "战66四代不错", "HP战66到了");
        assertThat(solr.ids("HP 战66")).isEqualTo("b");
    }
}
