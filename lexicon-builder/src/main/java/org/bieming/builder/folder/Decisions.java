package org.bieming.builder.folder;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bieming.BadInputException;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.table.DateCells;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.Guard;
import org.bieming.text.Folding;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/** The user's verdicts, in {@code decisions.tsv}. */
public final class Decisions {
    private static final String NAME = "name";
    private static final String ALIAS = "alias";
    private static final String DECISION = "decision";
    private static final String GUARD = "guard";
    private static final String ONE_WAY = "one-way";
    private static final List<String> HEADER = List.of(NAME, ALIAS, DECISION);

    private final UserTable<PairKey> table;

    Decisions(Path file, FolderFiles folder, @Nullable String encoding) {
        table = new UserTable<>(
                file,
                folder,
                HEADER,
                () -> DecisionRows.read(file, encoding, HEADER),
                row -> PairKey.of(row.get(NAME), row.get(ALIAS)));
    }

    public Path file() {
        return table.file();
    }

    /** In the file's order. A row whose decision is still empty is no verdict. */
    public List<Verdict> read() {
        return read(Progress.SILENT);
    }

    /** The same, telling of terms that look like dates. */
    List<Verdict> read(Progress progress) {
        List<Tsv.Entry> rows = table.rows();
        for (Tsv.Entry row : rows) {
            DateCells.report(row.get(NAME), row.place(), progress);
            DateCells.report(row.get(ALIAS), row.place(), progress);
        }
        return rows.stream()
                .filter(row -> !row.get(DECISION).isEmpty())
                .map(Decisions::verdict)
                .toList();
    }

    /** Sets each pair's verdict, or with null removes it, all in one step. Returns once that is on the disk. */
    public void update(Map<PairKey, @Nullable Verdict> changes) {
        Map<PairKey, @Nullable Map<String, String>> rows = new LinkedHashMap<>();
        changes.forEach((pair, verdict) -> rows.put(pair, verdict == null ? null : cells(verdict)));
        table.update(rows);
    }

    private static Verdict verdict(Tsv.Entry row) {
        // People copy rows from candidates.tsv, which says "accepted" and "rejected".
        String word = Folding.fold(row.get(DECISION)).replaceFirst("one[ _]?way", ONE_WAY);
        Decision decision =
                switch (word) {
                    case "accept", "accepted", ONE_WAY -> Decision.ACCEPT;
                    case "reject", "rejected" -> Decision.REJECT;
                    case "rival" -> Decision.RIVAL;
                    default ->
                        throw new BadInputException(row.place() + ": the decision is \"" + row.get(DECISION)
                                + "\". Expected: accept, reject, rival, one-way.");
                };
        Verdict verdict = new Verdict(
                Catalog.tidy(row.get(NAME)),
                Catalog.tidy(row.get(ALIAS)),
                decision,
                decision == Decision.ACCEPT ? guard(row) : Guard.NONE,
                word.equals(ONE_WAY));
        for (String term : List.of(verdict.name(), verdict.alias())) {
            if (TermKey.of(term).isEmpty() || term.length() > Catalog.LONGEST_NAME) {
                throw new BadInputException(
                        row.place() + ": \"" + term + "\" cannot be searched for. Mend or remove the row.");
            }
        }
        return verdict;
    }

    /** None if the cell is empty, or the table has no such column. */
    static Guard guard(Tsv.Entry row) {
        try {
            return Guard.valueOf(row.get(GUARD));
        } catch (BadInputException e) {
            throw new BadInputException(row.place() + ": " + e.getMessage(), e);
        }
    }

    static void write(List<Verdict> verdicts, OutputStream out) throws IOException {
        List<Map<String, String>> rows = verdicts.stream().map(Decisions::cells).toList();
        List<String> header = UserTable.withRoomFor(rows, HEADER);
        Tsv.write(out, header, rows.stream().map(cells -> UserTable.row(cells, header, List.of())));
    }

    private static Map<String, String> cells(Verdict verdict) {
        return Map.of(
                NAME, verdict.name(),
                ALIAS, verdict.alias(),
                DECISION, verdict.oneWay() ? ONE_WAY : Tsv.word(verdict.decision()),
                GUARD, verdict.guard().toString());
    }
}
