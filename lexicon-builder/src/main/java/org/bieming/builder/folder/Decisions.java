package org.bieming.builder.folder;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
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

/**
 * The user's verdicts, in {@code decisions.tsv}. The file is theirs: every change starts from what is on the disk at that
 * moment, and keeps the other rows and any columns that they have added.
 */
public final class Decisions {
    private static final String NAME = "name";
    private static final String ALIAS = "alias";
    private static final String DECISION = "decision";
    private static final String GUARD = "guard";
    private static final String ONE_WAY = "one-way";
    private static final List<String> HEADER = List.of(NAME, ALIAS, DECISION);

    private final Path file;
    private final FolderFiles folder;
    private final @Nullable String encoding;

    Decisions(Path file, FolderFiles folder, @Nullable String encoding) {
        this.file = file;
        this.folder = folder;
        this.encoding = encoding;
    }

    public Path file() {
        return file;
    }

    /** In the file's order. A row whose decision is still empty is no verdict. */
    public List<Verdict> read() {
        return read(Progress.SILENT);
    }

    /** The same, telling of terms that look like dates. */
    List<Verdict> read(Progress progress) {
        List<Tsv.Entry> rows = rows();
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
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file;
            Path draft = target.resolveSibling("." + target.getFileName() + ".new");
            folder.locked(() -> {
                // An editor takes no lock, so look again after writing.
                FileStamp before;
                do {
                    before = FileStamp.of(file);
                    List<Tsv.Entry> rows = rows();
                    SafeFiles.write(draft, out -> write(rows, changes, out));
                } while (!before.equals(FileStamp.of(file)));
                if (Files.exists(target) && SafeFiles.isPosix(target)) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                SafeFiles.replace(draft, target);
                return target;
            });
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file + ": " + e.getMessage(), e);
        }
    }

    private List<Tsv.Entry> rows() {
        return Files.exists(file) ? DecisionRows.read(file, encoding, HEADER) : List.of();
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
        List<String> header = withRoomFor(verdicts, HEADER);
        Tsv.write(out, header, verdicts.stream().map(verdict -> cells(verdict, header, List.of())));
    }

    /** The column of guards is added with the first guard. */
    private static List<String> withRoomFor(Collection<? extends @Nullable Verdict> verdicts, List<String> header) {
        boolean guarded = verdicts.stream()
                .anyMatch(verdict -> verdict != null && !verdict.guard().isNone());
        return guarded && !header.contains(GUARD)
                ? Stream.concat(header.stream(), Stream.of(GUARD)).toList()
                : header;
    }

    private static void write(List<Tsv.Entry> rows, Map<PairKey, @Nullable Verdict> changes, OutputStream out)
            throws IOException {
        List<String> header = withRoomFor(
                changes.values(), rows.isEmpty() ? HEADER : rows.get(0).header());
        Set<PairKey> written = new HashSet<>();
        List<List<String>> table = new ArrayList<>();
        for (Tsv.Entry row : rows) {
            PairKey pair = PairKey.of(row.get(NAME), row.get(ALIAS));
            Verdict verdict = changes.get(pair);
            if (!changes.containsKey(pair)) {
                table.add(row.cells());
            } else if (verdict != null && written.add(pair)) {
                table.add(cells(verdict, header, row.cells()));
            }
        }
        changes.forEach((pair, verdict) -> {
            if (verdict != null && !written.contains(pair)) {
                table.add(cells(verdict, header, List.of()));
            }
        });
        Tsv.write(out, header, table.stream());
    }

    private static List<String> cells(Verdict verdict, List<String> header, List<String> before) {
        List<String> cells = new ArrayList<>(before);
        cells.addAll(Collections.nCopies(Math.max(header.size() - cells.size(), 0), ""));
        cells.set(header.indexOf(NAME), verdict.name());
        cells.set(header.indexOf(ALIAS), verdict.alias());
        cells.set(header.indexOf(DECISION), verdict.oneWay() ? ONE_WAY : Tsv.word(verdict.decision()));
        if (header.contains(GUARD)) {
            cells.set(header.indexOf(GUARD), verdict.guard().toString());
        }
        return cells;
    }
}
