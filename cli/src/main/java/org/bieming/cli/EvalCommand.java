package org.bieming.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.bieming.builder.folder.CandidatesFile;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.folder.Ruling;
import org.bieming.builder.folder.StoredFindings;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.review.ReviewQueue;
import org.bieming.builder.review.SimulatedReviewer;
import org.bieming.builder.train.eval.AnswerKey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "eval", description = "Score a folder's candidates against an answer key, as one JSON object.")
@SuppressWarnings("NullAway.Init")
final class EvalCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A folder with a candidates.tsv.")
    Path path;

    @Option(
            names = "--gold",
            paramLabel = "FILE",
            required = true,
            description = "A table with the columns name, term and label (alias, neutral or rival).")
    Path gold;

    @Option(
            names = "--review",
            paramLabel = "N",
            description =
                    "First simulate a reviewer, who gives N verdicts a name on average, as the key says. Nothing is written.")
    int verdictsPerName;

    @Override
    public void run() {
        LexiconFolder folder = new LexiconFolder(path);
        List<Candidate> candidates = CandidatesFile.read(folder.candidatesFile());
        AnswerKey key = Files.exists(gold.resolveSibling("catalog.txt"))
                ? AnswerKey.read(gold)
                : AnswerKey.read(gold, candidates.stream().map(Candidate::name).collect(Collectors.toSet()));
        if (verdictsPerName > 0) {
            StoredFindings mined = folder.mined();
            ReviewQueue queue = new ReviewQueue(new Ruling(mined, List.of()), folder.space());
            candidates = SimulatedReviewer.review(
                    queue, key, (long) verdictsPerName * mined.names().size());
        }
        spec.commandLine().getOut().println(key.score(candidates).toJson());
    }
}
