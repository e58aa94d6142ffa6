package org.bieming.builder.train.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bieming.builder.input.glossary.Glossary;
import org.junit.jupiter.api.Test;

class GlossaryTableTest {
    @Test
    void keepsShortMeaningsAndProperNames() {
        Glossary glossary = new Glossary(GlossaryTable.table(List.of(
                new Cedict.Headword("星河", true, List.of("Starriver Corporation, a maker of phones")),
                new Cedict.Headword("星厂", true, List.of("(coll.) Starriver (phone maker)")),
                new Cedict.Headword("星县", true, List.of("Xing County in the north")),
                new Cedict.Headword("星手", false, List.of("abbr. for 星河手機|星河手机[xing1 he2]")),
                new Cedict.Headword("星光", false, List.of("starlight; to shine", "the light that comes from stars")))));
        assertThat(glossary.otherNames("星河")).containsExactly("Starriver", "星厂");
        assertThat(glossary.otherNames("星河手机")).containsExactly("星手");
        assertThat(glossary.otherNames("星县")).isEmpty();
        assertThat(glossary.meanings("星光")).containsExactly("starlight", "shine");
    }
}
