package org.bieming.solr.guess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.bieming.lexicon.LexiconBuilder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TyposTest {
    @ParameterizedTest
    @CsvSource({
        "麦当捞, 麦当劳",
        "麦挡劳, 麦当劳",
        "麦劳当, 麦当劳",
        "starbuks, starbucks",
        "iphnoe14, iphone14",
        "麦香奶茶, ''",
        "麦当, ''",
        "花为, ''",
        "iphone15, ''",
        "iphone14s, ''",
        "iphonexr, ''",
        "iphonex, ''"
    })
    void takesSlipsAndNoRivals(String term, String name) {
        LexiconBuilder lexicon = new LexiconBuilder();
        Stream.of("麥當勞", "麦香红茶", "华为", "Starbucks", "iPhone 14", "iPhone XS").forEach(lexicon::name);
        assertThat(String.join(" ", new Typos(lexicon.build()).of(term))).isEqualTo(name);
    }
}
