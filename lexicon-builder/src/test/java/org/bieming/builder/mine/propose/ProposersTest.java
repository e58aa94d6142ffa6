package org.bieming.builder.mine.propose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bieming.builder.mine.PlantedSample.CRAWL;

import java.util.List;
import java.util.stream.Stream;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.PlantedSample;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.work.Workers;
import org.bieming.text.TermKey;
import org.junit.jupiter.api.Test;

class ProposersTest {
    private static final Anchors NAMES = new Anchors(CRAWL, List.of());
    private static final TermFilter FILTER = new TermFilter(CRAWL, -1.5);

    private static List<String> proposed(Proposer proposer, String name) {
        return proposer.propose(NAMES.of(PlantedSample.indexOf(name)).get(0)).stream()
                .map(Term::key)
                .toList();
    }

    @Test
    void formGivesHomophonesInitialsTemplatesAndNotations() {
        FormProposer form = new FormProposer(CRAWL, FILTER);
        assertThat(proposed(form, "麦当劳")).contains("麦当捞", "mdl").doesNotContain("金拱门");
        assertThat(proposed(form, "拼多多")).contains("某多");
        assertThat(proposed(form, "星河14")).contains("星河十四");
    }

    @Test
    void theGlossaryGivesOnlyTranslationsThatTheTextHolds() {
        assertThat(proposed(new TranslationProposer(CRAWL), "星巴克")).containsExactly("starbucks");
    }

    @Test
    void bracketsGiveAnotherName() {
        assertThat(proposed(new NamingProposer(CRAWL, new TermFilter(CRAWL, -9)), "星巴克"))
                .contains("绿美人");
    }

    @Test
    void vectorsAndThreadsGiveANicknameThatSharesNoCharacter() {
        assertThat(proposed(new VectorProposer(CRAWL, FILTER), "麦当劳")).contains("金拱门");
        assertThat(proposed(new CooccurrenceProposer(CRAWL, FILTER), "麦当劳")).contains("金拱门");
    }

    @Test
    void fragmentsAndAbsentStringsAreRefused() {
        assertThat(FILTER.firstPassing(Stream.of("金拱", "拱门", "银拱门", "金拱门"), 10))
                .map(Term::key)
                .containsExactly("金拱门");
    }

    @Test
    void noCatalogueNameIsProposed() {
        try (Workers workers = new Workers(1)) {
            assertThat(Proposals.fromEverySource(CRAWL).of(NAMES, workers).keySet())
                    .map(Term::key)
                    .contains("麦当捞")
                    .doesNotContainAnyElementsOf(
                            CRAWL.names().stream().map(TermKey::of).toList());
        }
    }
}
