package org.bieming.builder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.bieming.BadInputException;
import org.bieming.builder.folder.Change;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.folder.LexiconFolder.Outcome;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.folder.RuledPair;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.mine.findings.Assignment;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Neighbour;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.LexiconFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Regenerating a folder, with a method simple enough to foresee: a line "name=alias" in the crawl is an alias. */
class BuildTest {
    @TempDir
    Path work;

    private Path out;
    private Path catalog;
    private Assignment assigned;
    private Runnable whileMining = () -> {};

    @BeforeEach
    void listNames() throws IOException {
        out = work.resolve("out");
        catalog = file("catalog.txt", "麥當勞\n肯德基\n");
    }

    @Test
    void aRebuildAnnouncesWhatItAddsDropsAndChanges() throws IOException {
        Path march = file("march.txt", "麥當勞=金拱門\n肯德基=開封菜\n開封菜好吃\n");
        build(null, march);

        Outcome outcome = build(null, file("april.txt", "麥當勞=金拱門\n去金拱門\n麥當勞=M記\n去M記\n"));

        assertThat(outcome.changes())
                .extracting(Change::kind, Change::alias, Change::reviews)
                .containsExactly(
                        tuple(Change.Kind.DROPPED, "開封菜", -1),
                        tuple(Change.Kind.ADDED, "M記", 1),
                        tuple(Change.Kind.CHANGED, "金拱門", 1));
        assertThat(out.resolve("changes.tsv")).content(UTF_8).contains("dropped\t肯德基\t開封菜\t0\t1\t");
        assertThat(new LexiconFolder(out).newcomers()).containsExactly(PairKey.of("麥當勞", "M記"));
    }

    @Test
    void theResultDependsOnNeitherOrderNorCopiesNorEarlierBuilds() throws IOException {
        Path march = file("march.txt", "麥當勞=金拱門\n肯德基=開封菜\n麥當勞=老麥\n");
        Path april = file("april.txt", "麥當勞=M記\n麥當勞=金拱門\n");
        build(null, march, april);
        Path first = out;
        out = work.resolve("other");
        build(null, file("may.txt", "肯德基=KFC"));

        build(null, april, march, april);

        for (String name : List.of("lexicon.bin", "candidates.tsv", "synonyms.txt", "findings.json")) {
            assertThat(out.resolve(name)).hasSameBinaryContentAs(first.resolve(name));
        }
    }

    @Test
    void decisionsOutrankTheMinerAndRulesAndInformTheScores() throws IOException {
        Files.createDirectories(out);
        String decisions = "name\talias\tdecision\n麦当劳\t薯条\treject\n麥當勞\t開封菜\taccept\n";
        Files.writeString(out.resolve("decisions.tsv"), decisions);

        Outcome outcome = build(file("rules.txt", "薯條,麥當勞\n"), file("a.txt", "麥當勞=薯條\n肯德基=開封菜\n"));

        assertThat(live(outcome)).containsExactly("麥當勞=開封菜");
        assertThat(assigned.verdicts())
                .containsExactlyInAnyOrder(
                        new Verdict("麥當勞", "薯条", Decision.REJECT), new Verdict("麥當勞", "開封菜", Decision.ACCEPT));
        assertThat(out.resolve("decisions.tsv")).usingCharset(UTF_8).hasContent(decisions);
    }

    @Test
    void aRejectedPairDoesNotMeetThroughAThirdTerm() throws IOException {
        decide("可樂", "百事", Decision.REJECT);

        assertThat(live(build(file("rules.txt", "汽水,可樂,百事\n百事,可樂\n")))).containsExactly("汽水=可樂");
    }

    @Test
    void aVerdictMadeDuringABuildIsInItsLexicon() throws IOException {
        whileMining = () -> decide("麥當勞", "薯條", Decision.REJECT);

        assertThat(live(build(null, file("a.txt", "麥當勞=薯條\n麥當勞=老麥\n")))).containsExactly("麥當勞=老麥");
    }

    @Test
    void applyFollowsTheDecisionsAndTheirUndoing() throws IOException {
        String version = build(null, file("a.txt", "麥當勞=薯條\n")).lexicon().version();
        LexiconFolder folder = new LexiconFolder(out);
        decide("麥當勞", "薯條", Decision.REJECT);
        decide("肯德基", "KFC", Decision.ACCEPT);

        assertThat(live(folder.apply(Progress.SILENT))).containsExactly("肯德基=KFC");
        assertThat(out.resolve("synonyms.txt")).content(UTF_8).endsWith(".\n肯德基,KFC\n");
        Files.delete(out.resolve("decisions.tsv"));
        folder.apply(Progress.SILENT);
        assertThat(LexiconFile.read(folder.lexiconFile()).version()).isEqualTo(version);
    }

    @Test
    void handWrittenRulesSurviveWhereverTheyWereWritten() throws IOException {
        Files.createDirectories(out);
        Files.writeString(out.resolve("synonyms.txt"), "電視,TV\n");
        build(file("rules.txt", "泡麵 => 杯麵\nnode.js,nodejs\n"), file("a.txt", "麥當勞=薯條\n"));
        String edited = Files.readString(out.resolve("synonyms.txt")).replace("薯條", "薯條,老麥");
        Files.delete(out.resolve("synonyms.txt"));
        Files.writeString(out.resolve("synonyms.txt"), edited);

        build(out.resolve("synonyms.txt"), file("b.txt", "肯德基=KFC\n"));
        Outcome outcome = build(null, file("c.txt", "肯德基=開封菜\n"));

        assertThat(live(outcome)).containsExactlyInAnyOrder("電視=TV", "泡麵=杯麵", "麥當勞=老麥", "肯德基=開封菜");
        assertThat(out.resolve("synonyms.txt")).content(UTF_8).contains("\n泡麵 => 泡麵,杯麵\n", "\nnode.js,nodejs\n");
    }

    @Test
    void aCopyOfTheFolderWithoutItsLinksStillWorks() throws IOException {
        build(null, file("a.txt", "麥當勞=薯條\n"));
        Path copy = work.resolve("copy");
        try (Stream<Path> paths = Files.walk(out, FileVisitOption.FOLLOW_LINKS)) {
            for (Path path : paths.toList()) {
                Files.copy(path, copy.resolve(out.relativize(path).toString()));
            }
        }
        out = copy;

        assertThat(new LexiconFolder(copy).apply(Progress.SILENT).changes()).isEmpty();
        assertThat(live(build(null, file("b.txt", "肯德基=KFC\n")))).containsExactly("肯德基=KFC");
    }

    @Test
    void withoutACatalogueNamesComeFromTheProductColumnAndNothingIsAccepted() throws IOException {
        catalog = null;

        Outcome outcome = build(null, file("a.csv", "product,text\n麥當勞,麥當勞=老麥\n麦当劳,好吃\n麥當勞,普通\n"));

        assertThat(assigned.names()).containsExactly("麥當勞");
        assertThat(outcome.entries())
                .extracting(entry -> entry.candidate().status())
                .containsExactly(Status.PENDING);
    }

    @Test
    void oneFolderMayHoldTheCrawlsTheCatalogueAndTheLexicon() throws IOException {
        out = work;
        file("a.txt", "麥當勞=老麥\n");
        build(null, work);
        decide("肯德基", "KFC", Decision.ACCEPT);
        List<String> texts = new ArrayList<>();
        whileMining = () -> assigned.documents().forEach(document -> texts.add(document.text()));

        build(null, work);

        assertThat(texts).containsExactly("麥當勞=老麥");
    }

    @Test
    void anEmptyCrawlLeavesTheLexiconAlone() throws IOException {
        build(null, file("a.txt", "麥當勞=老麥\n"));

        assertThatThrownBy(() -> build(null, file("b.txt", ""))).isInstanceOf(BadInputException.class);
        assertThat(out.resolve("synonyms.txt")).content(UTF_8).contains("老麥");
    }

    @Test
    void stockSolrLoadsTheSynonymsWhateverTheNamesHold() throws IOException {
        List<String> names = List.of("#一", "二,三", "四=>五", "六\\", "C++", "七，八", "\"九\"", "十|0.5", "🐶东", "=十一;");
        names.forEach(name -> decide(name, "別" + name, Decision.ACCEPT));
        build(file("rules.txt", "a\\,b => c"));

        try (Analyzer solr = CustomAnalyzer.builder(out)
                .withTokenizer("whitespace")
                .addTokenFilter("synonymGraph", "synonyms", "synonyms.txt")
                .build()) {
            for (String name : names) {
                assertThat(tokens(solr, name)).containsExactlyInAnyOrder(name, "別" + name);
            }
            assertThat(tokens(solr, "a,b")).containsExactlyInAnyOrder("a,b", "c");
        }
    }

    private static List<String> tokens(Analyzer analyzer, String text) throws IOException {
        List<String> tokens = new ArrayList<>();
        try (TokenStream stream = analyzer.tokenStream("text", text)) {
            for (stream.reset(); stream.incrementToken(); ) {
                tokens.add(stream.getAttribute(CharTermAttribute.class).toString());
            }
            stream.end();
        }
        return tokens;
    }

    private Outcome build(Path synonyms, Path... crawls) {
        return new Build(List.of(crawls), ReadOptions.DEFAULT, catalog, synonyms, this::mine, 2, 1)
                .writeTo(out, Progress.SILENT);
    }

    private Findings mine(Assignment assignment) {
        assigned = assignment;
        whileMining.run();
        Map<List<String>, Integer> counts = new LinkedHashMap<>();
        assignment.documents().forEach(document -> {
            if (document.text().contains("=")) {
                counts.merge(List.of(document.text().split("=")).subList(0, 2), 1, Integer::sum);
            }
        });
        List<Candidate> candidates = new ArrayList<>();
        counts.forEach((pair, count) -> candidates.add(new Candidate(
                pair.get(0),
                pair.get(1),
                0.9,
                Status.ACCEPTED,
                new Evidence(count, count, List.of(), List.of(), List.of(), List.of()))));
        return new Findings(candidates, List.of(), List.of(new Neighbour("漢堡", "堡堡", 0.8, true)));
    }

    private void decide(String name, String alias, Decision decision) {
        out.toFile().mkdirs();
        new LexiconFolder(out).decisions().update(Map.of(PairKey.of(name, alias), new Verdict(name, alias, decision)));
    }

    private static List<String> live(Outcome outcome) {
        return outcome.entries().stream()
                .filter(RuledPair::isAccepted)
                .map(entry -> entry.candidate().name() + "=" + entry.candidate().alias())
                .toList();
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(work.resolve(name), content);
    }
}
