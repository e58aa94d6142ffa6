package org.bieming.builder.mine.form;

import static org.assertj.core.api.Assertions.assertThat;

import org.bieming.builder.input.glossary.Glossary;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranslationsTest {
    @ParameterizedTest
    @CsvSource({
        "保时捷, porsche, NAME",
        "Porsche, 保时捷, NAME",
        "北京大学, 北大, NAME",
        "星球大战7, starwarsvii, NAME",
        "星球大战7, sw7, INITIALS_OF_NAME",
        "蓝鲸, bluewhale, MEANING",
        "绿猫, greencat, MEANING",
        "绿猫, gc, INITIALS_OF_MEANING",
        "星球大战7, starwars, NONE",
        "保时捷, ferrari, NONE"
    })
    void theGlossaryGivesATermSoDirectly(String name, String key, Translations.Match match) {
        assertThat(new Translations(name, Glossary.shipped()).matchOf(key)).isEqualTo(match);
    }
}
