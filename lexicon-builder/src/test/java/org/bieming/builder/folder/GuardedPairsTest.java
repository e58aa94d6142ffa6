package org.bieming.builder.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.bieming.BadInputException;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Sense;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.Guard;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.Link;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuardedPairsTest {
    private static final Guard MINED = Guard.valueOf("near 续航; not after 不");
    private static final Candidate IDEAL = new Candidate(
            "Li Auto",
            "理想",
            0.9,
            Status.ACCEPTED,
            Evidence.NONE.withCounts(120, 100),
            new Sense(MINED, 0.4, List.of("理想的续航"), List.of("不理想")));

    @TempDir
    Path path;

    private LexiconFolder folder;

    @BeforeEach
    void build() {
        folder = new LexiconFolder(path);
        folder.publish(List.of("Li Auto"), new Findings(List.of(IDEAL), List.of(), List.of()), null, Progress.SILENT);
    }

    private Lexicon under(String decisions) throws IOException {
        Files.writeString(folder.decisions().file(), decisions);
        return folder.apply(Progress.SILENT).lexicon();
    }

    private static Guard guard(Lexicon lexicon) {
        return lexicon.find("Li Auto").guardOf(lexicon.find("理想"));
    }

    @Test
    void aMinedGuardIsKeptAndShownAndStaysOutOfTheSynonyms() throws IOException {
        assertThat(guard(under(""))).isEqualTo(MINED);
        assertThat(folder.mined().candidates()).containsExactly(IDEAL);
        assertThat(folder.candidatesFile()).content().contains("\t120\t40\t", "near 续航; not after 不");
        assertThat(path.resolve("synonyms.txt")).content().doesNotContain("理想");
    }

    @Test
    void aPlainAcceptMeansEveryUse() throws IOException {
        assertThat(guard(under("name\talias\tdecision\nLi Auto\t理想\taccept\n"))).isEqualTo(Guard.NONE);
        assertThat(path.resolve("synonyms.txt")).content().contains("理想");
        assertThat(folder.changesFile()).content().contains("60\t0\tno longer guarded");
    }

    @Test
    void theUsersGuardReplacesTheMinersAndMayGoOneWay() throws IOException {
        Lexicon lexicon = under("name,alias,decision,guard\nLi Auto,理想,One way,\"before L9, 汽车\"\n");

        assertThat(guard(lexicon)).hasToString("before L9, 汽车");
        assertThat(lexicon.find("Li Auto").links(Link.ONE_WAY)).hasSize(1);
        assertThat(lexicon.find("理想").links(Link.NAME)).isEmpty();
        assertThat(folder.appliedVerdicts()).isEqualTo(folder.decisions().read());
    }

    @Test
    void theFirstGuardAddsItsColumn() throws IOException {
        under("name\talias\tdecision\nLi Auto\t理想\taccept\n");
        Verdict guarded = new Verdict("Li Auto", "Li", Verdict.Decision.ACCEPT, MINED, true);

        folder.decisions().update(Map.of(PairKey.of(guarded), guarded));

        assertThat(folder.decisions().read())
                .containsExactly(new Verdict("Li Auto", "理想", Verdict.Decision.ACCEPT), guarded);
    }

    @Test
    void aGuardThatCannotBeReadIsRefusedWithItsLine() {
        assertThatThrownBy(() -> under("name\talias\tdecision\tguard\nLi Auto\t理想\taccept\tbeside 续航\n"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("line 2", "beside 续航");
    }
}
