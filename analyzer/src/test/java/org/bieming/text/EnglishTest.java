package org.bieming.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnglishTest {
    @ParameterizedTest
    @CsvSource({
        "pantry, pantries",
        "pantries, pantry",
        "wrench, wrenches wrenched wrenching",
        "knives, knife",
        "women, woman",
        "womens, women women's",
        "hopping, hop hops hopped",
        "hoping, hope hopes hoped",
        "dried, dry dries drying",
        "earbud, earbuds",
        "earbuds, earbud",
        "backsplashes, backsplash"
    })
    void inflects(String word, String forms) {
        assertThat(English.inflections(word)).contains(forms.split(" ")).doesNotContain(word);
    }

    @ParameterizedTest
    @CsvSource({"news, new", "saw, see", "seed, see", "hoping, hop", "lens, len", "corner, corn", "its, it", "tts, tt"})
    void keepsOtherWordsApart(String word, String other) {
        assertThat(English.inflections(word)).doesNotContain(other);
        assertThat(English.inflections(other)).doesNotContain(word);
    }

    @Test
    void aNameIsOnlyEverANoun() {
        assertThat(English.inflectionsOfName("escape")).containsExactly("escapes");
        assertThat(English.inflectionsOfName("camry")).containsExactly("camrys", "camries");
        assertThat(English.inflectionsOfName("beats")).doesNotContain("beat");
    }

    @Test
    void knowsWordsFromSlips() {
        assertThat(List.of("aah", "cabinets", "quieter", "which", "children", "zyrian"))
                .allMatch(English::isWord);
        assertThat(List.of("cabinents", "wich", "", "zzzz", "cab in")).noneMatch(English::isWord);
    }
}
