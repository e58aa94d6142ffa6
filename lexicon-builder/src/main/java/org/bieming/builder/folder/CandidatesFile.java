package org.bieming.builder.folder;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Sense;
import org.bieming.builder.mine.findings.Status;

/** {@code candidates.tsv}: every pair with its status, for people and their scripts. */
public final class CandidatesFile {
    private static final List<String> HEADER = List.of(
            "name", "alias", "score", "status", "origin", "documents", "gain", "for", "against", "example", "guard");

    private CandidatesFile() {}

    /** Reads this or any other miner's table. Of the evidence, only the counts come back. */
    public static List<Candidate> read(Path file) {
        return Tsv.read(file, null, "name", "alias", "score", "status").stream()
                .map(row -> new Candidate(
                        row.get("name"),
                        row.get("alias"),
                        row.number("score"),
                        row.get("status", Status.class),
                        new Evidence(
                                (int) row.number("documents"),
                                (int) row.number("gain"),
                                List.of(),
                                List.of(),
                                List.of(),
                                List.of()),
                        Sense.of(Decisions.guard(row))))
                .toList();
    }

    static void write(List<RuledPair> entries, OutputStream out) throws IOException {
        Tsv.write(out, HEADER, entries.stream().map(CandidatesFile::cells));
    }

    private static List<String> cells(RuledPair entry) {
        Candidate candidate = entry.candidate();
        Evidence evidence = candidate.evidence();
        return List.of(
                candidate.name(),
                candidate.alias(),
                BigDecimal.valueOf(Math.round(candidate.score() * 1e6), 6).toPlainString(),
                Tsv.word(candidate.status()),
                Tsv.word(entry.origin()) + (entry.oneWay() ? " (one way)" : ""),
                String.valueOf(evidence.documents()),
                String.valueOf(candidate.gain()),
                String.join("; ", evidence.reasonsFor()),
                String.join("; ", evidence.reasonsAgainst()),
                evidence.examples().isEmpty()
                        ? ""
                        : Catalog.tidy(evidence.examples().get(0)),
                candidate.guard().toString());
    }
}
