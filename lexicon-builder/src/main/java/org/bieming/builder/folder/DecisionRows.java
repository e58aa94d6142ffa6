package org.bieming.builder.folder;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.bieming.BadInputException;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.Lines;
import org.bieming.builder.input.table.Tsv;
import org.jspecify.annotations.Nullable;

/** Reads the rows of {@code decisions.tsv}, and refuses a file in which a verdict could go unnoticed. */
final class DecisionRows {
    private static final Pattern CONFLICT_MARK = Pattern.compile("\"?'?(<{7}|={7}|>{7}|\\|{7})([\\s,;\"].*)?");
    private static final Pattern VERDICT =
            Pattern.compile("(?i)(^|[\t,;|])[ \"]*((accept|reject)(ed)?|rival|one[-_ ]?way)[ \"]*([\t,;|]|$)");

    private DecisionRows() {}

    static List<Tsv.Entry> read(Path file, @Nullable String encoding, List<String> columns) {
        long firstVerdict = Input.readCompanion(file, encoding, DecisionRows::firstVerdictLine);
        List<Tsv.Entry> rows = Tsv.read(file, encoding, columns.toArray(String[]::new));
        if (firstVerdict < (rows.isEmpty() ? Long.MAX_VALUE : rows.get(0).row().line())) {
            throw new BadInputException(file + ", line " + firstVerdict
                    + ": a verdict stands above the header. Move the header to the top.");
        }
        for (Tsv.Entry row : rows) {
            int needed =
                    1 + columns.stream().mapToInt(row.header()::indexOf).max().orElseThrow();
            int cells = row.cells().size();
            boolean comment = row.row().width() == 1 && row.row().cell(0).startsWith("# ");
            boolean shifted = row.row().width() > row.header().size()
                    && columns.stream().anyMatch(column -> row.get(column).isEmpty());
            if ((cells < needed && !comment) || shifted) {
                throw new BadInputException(row.place() + ": \"" + String.join(" | ", row.cells()) + "\" has " + cells
                        + " of " + row.header().size() + " cells. Give it a name, an alias and a decision, separated as"
                        + " the header is, or remove it.");
            }
        }
        return rows;
    }

    /** Also refuses git's conflict marks, which may stand where a table's reader passes over them. */
    private static long firstVerdictLine(Input input) throws IOException {
        long first = Long.MAX_VALUE;
        if (!input.isWorkbook()) {
            Lines lines = input.lines();
            for (String line = lines.next(); line != null; line = lines.next()) {
                if (CONFLICT_MARK.matcher(line).matches()) {
                    throw new BadInputException(input.name() + ", line " + lines.number() + ": \"" + line
                            + "\" is a conflict mark from git. Keep the rows that should hold, and remove the marks.");
                }
                if (!line.startsWith("# ") && VERDICT.matcher(line).find()) {
                    first = Math.min(first, lines.number());
                }
            }
        }
        return first;
    }
}
