package org.bieming.cli;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.bieming.builder.folder.Change;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.folder.LexiconFolder.Outcome;
import org.bieming.builder.folder.RuledPair;
import org.bieming.builder.input.crawl.ReadCounts;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Status;

/** Prints what a build or an apply changed. Every dropped alias is named; of the others, those that matter most. */
final class OutcomeReport {
    private static final int LISTED = 10;

    private OutcomeReport() {}

    static void print(Outcome outcome, LexiconFolder folder, PrintWriter out) {
        for (Change.Kind kind : Change.Kind.values()) {
            List<Change> changes = outcome.changes().stream()
                    .filter(change -> change.kind() == kind)
                    .toList();
            if (changes.isEmpty()) {
                continue;
            }
            int listed = kind == Change.Kind.DROPPED ? changes.size() : Math.min(changes.size(), LISTED);
            out.println(ReadCounts.count(changes.size(), "alias") + " " + Tsv.word(kind) + ":");
            changes.subList(0, listed).forEach(change -> out.println("  " + change));
            if (listed < changes.size()) {
                out.println("  and " + (changes.size() - listed) + " more, in " + folder.changesFile());
            }
        }
        if (outcome.changes().isEmpty()) {
            out.println("No live alias changed.");
        }
        Map<Status, Long> counts = outcome.entries().stream()
                .map(RuledPair::candidate)
                .collect(Collectors.groupingBy(Candidate::status, Collectors.counting()));
        out.println((outcome.written() ? "Wrote " + folder.path() : folder.path() + " is up to date") + ": "
                + Arrays.stream(Status.values())
                        .map(status ->
                                String.format(Locale.ROOT, "%,d %s", counts.getOrDefault(status, 0L), Tsv.word(status)))
                        .collect(Collectors.joining(", "))
                + ".");
    }
}
