package org.bieming.builder;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Relation;
import org.junit.jupiter.api.Test;

class FoundNamesTest {
    @Test
    void aGuessIsNoCommonNounAndStandsInNoOtherGuessButItsModel() {
        assertThat(FoundNames.harmless(List.of("泡麵", "Steel", "Stainless Steel", "小米", "小米11")))
                .containsExactly("Stainless Steel", "小米", "小米11");
    }

    @Test
    void onlyTheNamesOfAProductColumnKeepTheirShields() {
        Findings mined = new Findings(List.of(), List.of(new Relation("白色", "纯白色", Relation.Kind.SHIELD)), List.of());
        assertThat(new FoundNames(List.of("白色"), true).forReviewOnly(mined).relations())
                .isEmpty();
        assertThat(new FoundNames(List.of("白色"), false).forReviewOnly(mined).relations())
                .hasSize(1);
    }
}
