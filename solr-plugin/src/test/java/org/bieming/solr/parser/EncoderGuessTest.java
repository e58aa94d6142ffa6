package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** The real model, in two cores of one node and across a reload. */
class EncoderGuessTest {
    private static TestSolr core(String name) {
        return new TestSolr(name, config -> config, Map.of()).holding("麦当劳好吃", "金拱门好吃", "麦香红茶", "肯德基好吃");
    }

    @Test
    void aFreshTypoFindsTheNameAndItsAliasesButARivalDoesNot() {
        TestSolr one = core("encoding").with("麦当劳,金拱门;麦香红茶");
        TestSolr two = core("encoding-too").with("肯德基");
        assertThat(one.ranked("麦当捞好吃")).containsExactly("a", "b");
        assertThat(one.search("麦当捞", "debug=query").getDebugMap().toString()).contains("nearest name to 麦当捞");
        assertThat(one.ids("麦当捞", "bieming.neighbours=off")).isEmpty();
        assertThat(one.ids("*:*", "fq={!bieming}麦当捞")).isEmpty();
        assertThat(one.ids("麦香奶茶")).isEmpty();
        assertThat(two.ids("麦当捞")).isEmpty();

        one.reload();
        assertThat(one.ids("麦挡劳")).isEqualTo("ab");
        assertThat(two.ids("肯得基")).isEqualTo("d");
        assertThat(one.with(TestSolr.rules("麦当劳").reject("麦当劳", "麦当捞")).ids("麦当捞"))
                .isEmpty();
    }
}
