package org.bieming.builder.mine.resolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bieming.builder.mine.PlantedSample.CRAWL;
import static org.bieming.builder.mine.PlantedSample.ROUND;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.score.Round;
import org.bieming.builder.mine.score.Scored;
import org.bieming.builder.mine.signal.Pair;
import org.bieming.builder.work.Workers;
import org.junit.jupiter.api.Test;

class ResolveTest {
    private static final List<Candidate> CANDIDATES = list();

    private static List<Candidate> list(Verdict... verdicts) {
        try (Workers workers = new Workers(2)) {
            return new Candidates(CRAWL, ROUND, Model.shipped()).list(List.of(verdicts), workers);
        }
    }

    private static List<String> aliases(String name, Status status) {
        return CANDIDATES.stream()
                .filter(found -> found.name().equals(name) && found.status() == status)
                .map(Candidate::alias)
                .toList();
    }

    @Test
    void spellingsAreAcceptedAndSiblingsRejected() {
        assertThat(aliases("麦当劳", Status.ACCEPTED)).contains("麦当捞");
        assertThat(aliases("星巴克", Status.ACCEPTED)).contains("Starbucks");
        assertThat(aliases("星河14", Status.ACCEPTED)).contains("星河十四");
        assertThat(aliases("星河14", Status.REJECTED)).contains("星河15");
    }

    @Test
    void aTermWaitsUnderItsFiveLikeliestNames() {
        Pair some = ROUND.pairs().get(0).pair();
        List<Scored> pairs = IntStream.range(0, 8)
                .mapToObj(name -> new Scored(new Pair(name, some.term(), some.sheet()), 0.1 - name / 100.0, 0.1, false))
                .toList();

        try (Workers workers = new Workers(1)) {
            assertThat(new Candidates(CRAWL, new Round(ROUND.signals(), pairs), Model.shipped())
                            .list(List.of(), workers))
                    .map(Candidate::name)
                    .isEqualTo(CRAWL.names().subList(0, 5));
        }
    }

    @Test
    void theGeneralPartOfANameWaitsForAReviewer() {
        assertThat(aliases("瑞幸咖啡", Status.ACCEPTED)).contains("瑞幸");
        assertThat(aliases("瑞幸咖啡", Status.PENDING)).contains("咖啡");
    }

    @Test
    void aTermIsAcceptedForOneNameAtMost() {
        assertThat(CANDIDATES)
                .filteredOn(found -> found.status() == Status.ACCEPTED)
                .map(Candidate::alias)
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    @Test
    void aDecidedPairIsListedHoweverLowItsScore() {
        Pair worst = ROUND.pairs().get(ROUND.pairs().size() - 1).pair();
        String name = CRAWL.names().get(worst.name());
        Predicate<Candidate> isWorst = found ->
                found.name().equals(name) && found.alias().equals(worst.term().spelling());
        assertThat(list(new Verdict(name, worst.term().spelling(), Verdict.Decision.ACCEPT)))
                .anyMatch(isWorst);
    }

    @Test
    void aWordThatIsListedWithANameIsItsRival() {
        assertThat(RelationFinder.of(CRAWL, ROUND))
                .contains(new Relation("麦当劳", "KFC", Relation.Kind.RIVAL))
                .doesNotContain(new Relation("麦当劳", "金拱门", Relation.Kind.RIVAL));
    }
}
