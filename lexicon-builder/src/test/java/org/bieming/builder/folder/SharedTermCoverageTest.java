package org.bieming.builder.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.bieming.builder.Build;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A term that several names have is counted for each as a search for that name would find it. */
class SharedTermCoverageTest {
    @TempDir
    Path work;

    @Test
    void aCandidateDoesNotTakeTheShieldsOfItsOtherNames() throws IOException {
        Candidate forCoke = new Candidate("可口可乐", "快乐水", 0.4, Status.PENDING, Evidence.NONE);
        Candidate forOther = new Candidate("元气森林", "快乐水", 0.2, Status.PENDING, Evidence.NONE);
        Findings findings = new Findings(
                List.of(forCoke, forOther), List.of(new Relation("元气森林", "肥宅快乐水", Relation.Kind.RIVAL)), List.of());

        Coverage coverage = count("可口可乐\n元气森林\n", findings, "肥宅快乐水真好喝", "来一瓶快乐水");

        assertThat(coverage.gain(forCoke, List.of())).isEqualTo(2);
        assertThat(coverage.gain(forOther, List.of())).isEqualTo(1);
    }

    @Test
    void anAliasOfTwoBrandsModelsWinsTheReviewsThatNameNeither() throws IOException {
        Coverage coverage = count("brand,model\n戴尔,G15\n华硕,G15\n", Findings.NONE, "G15散热不错", "华硕G15很重");

        Candidate shared = new Candidate("戴尔 G15", "G15", 1, Status.ACCEPTED, Evidence.NONE);
        assertThat(coverage.gain(shared, List.of())).isEqualTo(1);
    }

    private Coverage count(String catalog, Findings findings, String... reviews) throws IOException {
        Path crawl = Files.write(
                work.resolve("reviews.jsonl"),
                Stream.of(reviews).map("{\"text\": \"%s\"}"::formatted).toList());
        Path names = Files.writeString(work.resolve("catalog.csv"), catalog);
        new Build(List.of(crawl), ReadOptions.DEFAULT, names, null, assignment -> findings, 1, 1)
                .writeTo(work.resolve("lexicon"), Progress.SILENT);
        return new LexiconFolder(work.resolve("lexicon")).coverage();
    }
}
