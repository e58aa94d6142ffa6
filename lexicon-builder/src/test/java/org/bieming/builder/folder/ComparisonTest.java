package org.bieming.builder.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bieming.builder.folder.Folders.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.Build;
import org.bieming.builder.folder.LexiconFolder.Outcome;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.work.Notes;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.Lexicon;
import org.bieming.plan.NameScanner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What builds and applies say that searches gain and lose, and the builds that are refused. */
class ComparisonTest {
    private static final List<String> ALIASES = List.of("可樂", "可口", "快樂水", "肥宅快樂水", "coke", "可樂果");

    @TempDir
    Path work;

    private final Notes notes = new Notes();
    private Path out;
    private Path catalog;

    @BeforeEach
    void listNames() throws IOException {
        out = work.resolve("out");
        catalog = Files.writeString(work.resolve("names.txt"), "可口可樂\n百事可樂\n黑松\n");
    }

    @Test
    void theChangesOfAnyApplyAddUpToWhatASearchGainsAndLoses() throws IOException {
        Random random = new Random(1);
        List<String> words = Stream.concat(ALIASES.stream(), Stream.of("可口可樂", "百事可樂", "可樂餅", "好喝"))
                .toList();
        List<String> texts = IntStream.range(0, 300)
                .mapToObj(i -> i + "，"
                        + String.join(
                                "，",
                                random.ints(2, 0, words.size())
                                        .mapToObj(words::get)
                                        .toList()))
                .toList();
        Lexicon before = build(texts, false, "可樂", "coke").lexicon();

        for (int round = 0; round < 20; round++) {
            StringBuilder decisions = new StringBuilder("name,alias,decision\n");
            ALIASES.forEach(
                    alias -> decisions.append("可口可樂," + alias + (random.nextBoolean() ? ",accept\n" : ",reject\n")));
            Files.writeString(out.resolve("decisions.tsv"), decisions);
            Outcome outcome = new LexiconFolder(out).apply(Progress.SILENT);

            assertThat(total(outcome, Change.Kind.ADDED)).isEqualTo(foundOnlyBy(outcome.lexicon(), before, texts));
            assertThat(total(outcome, Change.Kind.DROPPED)).isEqualTo(-foundOnlyBy(before, outcome.lexicon(), texts));
            assertThat(total(outcome, Change.Kind.CHANGED)).isZero();
            before = outcome.lexicon();
        }
    }

    @Test
    void aCandidatesGainLeavesOutWhatOtherAliasesFind() throws IOException {
        build(List.of("coke", "coke 快樂水", "快樂水", "可口可樂快樂水"), false, "coke");
        Coverage coverage = new LexiconFolder(out).coverage();

        assertThat(coverage.gain(candidate("快樂水", false), List.of(candidate("coke", true))))
                .isEqualTo(1);
        assertThat(coverage.gain(candidate("快樂水", false), List.of())).isEqualTo(2);
        assertThat(coverage.gain(candidate("coke", true), List.of(candidate("coke", true))))
                .isEqualTo(2);
        assertThat(notes.all()).anyMatch(note -> note.matches("No review holds 2 names .*\"百事可樂\", \"黑松\"\\."));
    }

    @Test
    void aBuildThatLosesMuchIsRefusedUntilItIsForced() throws IOException {
        build(reviews("coke", 30), false, "coke");

        assertThatThrownBy(() -> build(reviews("another crawl", 30), false))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("lose 30 of the 30 reviews", "可口可樂 = coke", "--force");
        Files.writeString(out.resolve("candidates.tsv"), "<<<<<<< HEAD\n", StandardOpenOption.APPEND);
        assertThatThrownBy(() -> build(reviews("another crawl", 30), false)).hasMessageContaining("lose 30");
        assertThat(out.resolve("synonyms.txt")).content(UTF_8).contains("coke");

        assertThat(total(build(reviews("another crawl", 30), true), Change.Kind.DROPPED))
                .isEqualTo(-30);
        assertThat(total(new LexiconFolder(out).restore(notes), Change.Kind.ADDED))
                .isEqualTo(30);
    }

    @Test
    void aForgottenCatalogueIsRefusedEvenIfVerdictsKeepTheAliasesLive() throws IOException {
        build(reviews("coke", 30), false, "coke");
        Files.writeString(out.resolve("decisions.tsv"), "name,alias,decision\n可口可樂,coke,accept\n");
        catalog = null;
        List<String> rows = new ArrayList<>(List.of("product\ttext"));
        rows.addAll(reviews("可口可樂\tcoke", 30));

        assertThatThrownBy(() -> build(rows, false, "coke")).hasMessageContainingAll("--catalog", "--force");
        build(rows, true, "coke");
        assertThat(build(rows, false, "coke").changes()).isEmpty();
    }

    @Test
    void neitherARejectionNorAnAliasThatAnotherReplacesIsALossToRefuse() throws IOException {
        List<String> texts = Stream.concat(reviews("coke", 30).stream(), reviews("肥宅快樂水", 30).stream())
                .toList();
        build(texts, false, "coke", "肥宅快樂水");
        Files.writeString(out.resolve("decisions.tsv"), "name,alias,decision\n可口可樂,coke,reject\n");

        assertThat(build(texts, false, "coke", "快樂水").changes())
                .extracting(change -> change.alias() + change.reviews())
                .containsExactly("coke-30", "肥宅快樂水0", "快樂水0");
    }

    @Test
    void aCrawlThatIsLargelyMalformedIsRefusedUntilItIsForced() throws IOException {
        List<String> rows = new ArrayList<>(List.of("product\ttext"));
        rows.addAll(reviews("sku1\tcoke", 60));
        rows.addAll(reviews("a\tb\tc", 20));

        assertThatThrownBy(() -> build(rows, false, "coke"))
                .hasMessageContainingAll("20 of the crawls' 80 records", "--force");
        assertThat(out).doesNotExist();
        assertThat(total(build(rows, true, "coke"), Change.Kind.ADDED)).isEqualTo(60);
    }

    @Test
    void takingAGuardOffWinsTheReviewsThatItKeptOut() throws IOException {
        Files.createDirectories(out);
        Files.writeString(out.resolve("decisions.tsv"), "name,alias,decision,guard\n可口可樂,可口,accept,near 汽水\n");
        Outcome guarded = build(List.of("可口的汽水", "可口的菜", "可口的湯", "可口的coke"), false, "coke");
        Files.writeString(out.resolve("decisions.tsv"), "name,alias,decision\n可口可樂,可口,accept\n");

        assertThat(total(guarded, Change.Kind.ADDED)).isEqualTo(2);
        assertThat(total(new LexiconFolder(out).apply(notes), Change.Kind.CHANGED))
                .isEqualTo(2);
    }

    private static List<String> reviews(String text, int count) {
        return IntStream.range(0, count).mapToObj(i -> text + "，第" + i + "次").toList();
    }

    private Outcome build(List<String> lines, boolean force, String... accepted) throws IOException {
        Findings findings = new Findings(
                ALIASES.stream()
                        .map(alias -> candidate(alias, List.of(accepted).contains(alias)))
                        .toList(),
                List.of(new Relation("可口可樂", "可樂餅", Relation.Kind.SHIELD)),
                List.of());
        Path crawl = Files.write(work.resolve("crawl.txt"), lines);
        return new Build(List.of(crawl), ReadOptions.DEFAULT, catalog, null, assignment -> findings, 2, 1)
                .writeTo(out, force, notes);
    }

    private static Candidate candidate(String alias, boolean accepted) {
        return new Candidate(
                "可口可樂", alias, 0.7, accepted ? Status.ACCEPTED : Status.PENDING, Evidence.NONE.withCounts(30, 30));
    }

    private static long total(Outcome outcome, Change.Kind kind) {
        return outcome.changes().stream()
                .filter(change -> change.kind() == kind)
                .mapToLong(Change::reviews)
                .sum();
    }

    private static long foundOnlyBy(Lexicon one, Lexicon other, List<String> texts) {
        NameScanner first = new NameScanner(List.of(one.find("可口可樂")));
        NameScanner second = new NameScanner(List.of(other.find("可口可樂")));
        return texts.stream()
                .filter(text -> !first.scan(text).isEmpty() && second.scan(text).isEmpty())
                .count();
    }
}
