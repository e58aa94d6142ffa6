package org.bieming.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.bieming.BadInputException;
import org.bieming.builder.folder.CandidatesFile;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.folder.Ruling;
import org.bieming.builder.folder.StoredFindings;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.review.Gains;
import org.bieming.builder.review.ReviewQueue;
import org.bieming.builder.review.SimulatedReviewer;
import org.bieming.builder.train.eval.AnswerKey;
import org.bieming.builder.train.eval.Figures;
import org.bieming.builder.train.eval.MentionKey;
import org.bieming.builder.train.eval.SearchFigures;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.console.CrawlOptions;
import org.bieming.lexicon.LexiconFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "eval",
        description = "Score a folder's candidates, or its searches, against an answer key, as one JSON object.")
@SuppressWarnings("NullAway.Init")
final class EvalCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DIR", description = "A folder with a candidates.tsv.")
    Path path;

    @Parameters(index = "1..*", paramLabel = "CRAWL", description = "With --mentions, the documents that it labels.")
    List<Path> crawls = List.of();

    @ArgGroup(multiplicity = "1")
    KeyFile keyFile;

    @Mixin
    CrawlOptions crawlOptions;

    static final class KeyFile {
        @Option(
                names = "--gold",
                paramLabel = "FILE",
                description =
                        "Score the pairs, by a table with the columns name, term and label (alias, neutral or rival).")
        @Nullable
        Path gold;

        @Option(
                names = "--mentions",
                paramLabel = "FILE",
                description =
                        "Score the reviews that searches win, by a table with the columns name, term, id and means.")
        @Nullable
        Path mentions;
    }

    @Option(
            names = "--review",
            paramLabel = "N",
            description =
                    "First simulate a reviewer, who gives N verdicts a name on average, as the key says. Nothing is written.")
    int verdictsPerName;

    @Override
    public Integer call() throws IOException {
        LexiconFolder folder = new LexiconFolder(path);
        if (crawls.isEmpty() != (keyFile.mentions == null)) {
            throw new BadInputException("--mentions needs the crawls that it labels, and --gold takes none.");
        }
        spec.commandLine()
                .getOut()
                .println(
                        keyFile.mentions != null
                                ? searches(folder, keyFile.mentions).toJson()
                                : pairs(folder, Objects.requireNonNull(keyFile.gold))
                                        .toJson());
        return 0;
    }

    private SearchFigures searches(LexiconFolder folder, Path mentions) throws IOException {
        return MentionKey.read(mentions)
                .score(LexiconFile.read(folder.lexiconFile()), crawlOptions.open(crawls, ConsoleProgress.of(spec)));
    }

    private Figures pairs(LexiconFolder folder, Path gold) {
        List<Candidate> candidates = CandidatesFile.read(folder.candidatesFile());
        AnswerKey key = Files.exists(gold.resolveSibling("catalog.txt"))
                ? AnswerKey.read(gold)
                : AnswerKey.read(gold, candidates.stream().map(Candidate::name).collect(Collectors.toSet()));
        if (verdictsPerName > 0) {
            StoredFindings mined = folder.mined();
            ReviewQueue queue = new ReviewQueue(new Ruling(mined, List.of()), folder.space());
            candidates = SimulatedReviewer.review(
                    queue,
                    new Gains(folder.coverage(), mined.candidates()),
                    key,
                    (long) verdictsPerName * mined.names().size());
        }
        return key.score(candidates);
    }
}
