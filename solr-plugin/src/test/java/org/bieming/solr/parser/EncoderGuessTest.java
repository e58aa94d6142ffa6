package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The real model, in two cores of one node and across a reload. */
class EncoderGuessTest {
    @Test
    void ofEquallyCommonNamesThatSoundAlikeItChoosesTheNearest() {
        for (String core : List.of("encoding", "encoding-too")) {
            TestSolr solr = new TestSolr(core, config -> config, Map.of()).with("麦当劳;麦荡捞");
            assertThat(solr.holding("麦当劳", "麦当劳", "麦荡捞").ids("麦当捞"))
                    .as("the commonest")
                    .isEqualTo("ab");
            solr.reload();
            assertThat(solr.holding("麦当劳", "麦荡捞").ids("麦当捞"))
                    .as("not the first by key")
                    .isEqualTo("b");
        }
    }
}
