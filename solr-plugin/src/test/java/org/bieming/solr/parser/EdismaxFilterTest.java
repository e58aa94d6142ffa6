package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.solr.common.SolrException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The token filter, and the tokenizer alone, under Solr's own parsers. */
class EdismaxFilterTest {
    private static final String EDISMAX = "defType=edismax";

    private final TestSolr solr = TestSolr.shared();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            藍牙 耳機 | mm=1 | abcd
            藍牙 耳機 | mm=2 | acd
            藍牙 耳機 | mm=100% | ac
            藍牙 耳機 便宜 | mm=-1 | acd
            藍牙 耳機 | defType=lucene | abcd
            "藍牙 耳機" | mm=1 | ac
            "藍牙 耳機便宜" | mm=100% | c
            便宜，藍牙 耳機 | mm=100% | c
            "藍牙 喇叭"~1 | mm=100% | b
            藍芽耳機 | sow=true | c
            """)
    void aNameTypedApartGainsItsAliasAndKeepsItsWords(String query, String parameter, String hits) {
        solr.with("藍牙 耳機,藍芽耳機").holding("藍牙耳機", "藍牙喇叭", "藍芽耳機便宜", "耳機沒有藍牙", "牙膏和機車");
        assertThat(solr.ids(query, parameter, EDISMAX, "qf=text")).isEqualTo(hits);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mm=100%", "mm=1", "sow=true"})
    void aWordWithAGrammaticalCharacterStaysTogether(String parameter) {
        solr.with("").holding("成都的火鍋", "都說做成了", "成都");

        for (String parser : List.of(EDISMAX, "defType=bieming")) {
            assertThat(solr.ids("成都", parameter, parser, "qf=text", "bieming.neighbours=off"))
                    .as(parser)
                    .isEqualTo("ac");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "units"})
    void aPhraseKeepsItsSlop(String field) {
        solr.with("珍珠奶茶,珍奶").holding("珍珠奶茶真的好喝", "珍珠奶茶好喝", "珍珠奶茶，說真的我覺得還算好喝");
        for (String parser : List.of(EDISMAX, "defType=lucene")) {
            assertThat(solr.ids("\"珍珠奶茶好喝\"~5", parser, "qf=" + field, "df=" + field))
                    .isEqualTo("ab");
            assertThat(solr.ids("\"珍珠奶茶好喝\"", parser, "qf=" + field, "df=" + field))
                    .isEqualTo("b");
        }
        assertThat(solr.ids("\"珍珠奶茶好喝\"", EDISMAX, "qf=" + field, "qs=5")).isEqualTo("ab");
    }

    @Test
    void phraseFieldsRankTheWordsInOrderFirstUnderAnyName() {
        solr.with("珍珠奶茶,珍奶").holding("好喝的珍奶", "這珍奶好喝");
        assertThat(solr.ranked("珍珠奶茶 便宜 好喝", EDISMAX, "qf=text", "mm=1")).containsExactly("a", "b");
        solr.holding("好喝便宜的珍奶", "這珍奶，便宜，好喝");
        assertThat(solr.ranked("珍珠奶茶 便宜 好喝", EDISMAX, "qf=text", "mm=1", "pf=text^9"))
                .containsExactly("b", "a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "units"})
    void aLongPhraseIsOnePhrase(String field) {
        String text = longText(1000);
        solr.with("珍珠奶茶,珍奶").holding(text + "珍珠奶茶", "珍珠奶茶");
        assertThat(solr.ids('"' + text + "珍珠奶茶\"", EDISMAX, "qf=" + field)).isEqualTo("a");
    }

    @ParameterizedTest
    @CsvSource({
        "text, 5000, maxBooleanClauses is 1024",
        "units, 5000, maxBooleanClauses is 1024",
        "standard, 200000, 10000 characters"
    })
    void aTextPastTheLimitIsRefusedByName(String field, int characters, String limit) {
        for (String query : List.of('"' + longText(characters) + '"', longText(characters))) {
            assertThatThrownBy(() -> solr.search(query, EDISMAX, "qf=" + field))
                    .isInstanceOfSatisfying(
                            SolrException.class, e -> assertThat(e.code()).isEqualTo(400))
                    .hasMessageContaining(limit);
        }
    }

    @Test
    void aLongDocumentIsNotTakenForAQuery() {
        solr.with("").holding(longText(2000) + "。好喝");
        String padding = "unused=" + longText(3000);
        assertThat(solr.marked("a", "text", "好喝", EDISMAX, padding)).endsWith("[好喝]");
    }

    private static String longText(int characters) {
        return new Random(5)
                .ints(characters, '一', '一' + 3000)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}
