package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.solr.common.SolrInputDocument;
import org.bieming.lexicon.Guard;
import org.bieming.lexicon.LexiconBuilder;
import org.junit.jupiter.api.Test;

/** What the parser remembers of a word never outlasts what it was worked out from. */
class WordMemoryTest {
    private final TestSolr solr = TestSolr.shared();

    @Test
    void aCommitBringsNewFormsAndCorrections() {
        solr.with("Subaru,Subie").holding("a kettle", "my Subaru");
        assertThat(List.of(solr.ids("kettle"), solr.ids("Subaru"), solr.ids("wheelbarow")))
                .containsExactly("a", "b", "");

        solr.holding("two kettles", "wheelbarrow", "many Subarus", "Subie");
        assertThat(List.of(solr.ids("kettle"), solr.ids("Subaru"), solr.ids("wheelbarow")))
                .containsExactly("a", "cd", "b");
    }

    @Test
    void eachLexiconAndEachSwitchHasItsOwnAnswer() {
        solr.holding("可口可乐", "可乐", "快乐水", "百事可乐");

        for (int again = 0; again < 2; again++) {
            assertThat(solr.with("可口可乐,可乐").ids("可口可乐")).isEqualTo("abd");
            assertThat(solr.ids("可口可乐", "bieming.aliases=false")).isEqualTo("a");
            assertThat(solr.with("可口可乐,可乐,快乐水;百事可乐").ids("可口可乐")).isEqualTo("abc");
        }
    }

    @Test
    void eachFieldHasItsOwnFormsAndEachGuardItsOwnFields() {
        solr.holding(List.of(new SolrInputDocument("id", "a", "title", "kettles 增程", "text", "理想")))
                .with(new LexiconBuilder().alias("Li Auto", "理想", 1, Guard.valueOf("with 增程")));

        assertThat(List.of(solr.ids("kettle", "qf=text"), solr.ids("kettle", "qf=title")))
                .containsExactly("", "a");
        assertThat(List.of(solr.ids("Li Auto", "qf=text"), solr.ids("Li Auto", "qf=text title")))
                .containsExactly("", "a");
    }
}
