package org.bieming.builder.input.table;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/** The row that names a table's columns, found among the titles and notes that people put above it. */
record Header(int index, int score, int filled) {
    static final Header NONE = new Header(-1, 0, 0);

    static final Comparator<Header> BY_LIKELIHOOD =
            Comparator.comparingInt(Header::score).thenComparingInt(Header::filled);

    /** What exports put right above a header. */
    private static final Pattern PREAMBLE = Pattern.compile("# |sep=|```");

    static Header among(List<Row> rows, ToIntFunction<String> familiarity) {
        Header best = NONE;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            // In a plain list, a familiar word further down is one of the items.
            if (row.filled() == 1
                    && i > 0
                    && rows.get(i - 1).line() == row.line() - 1
                    && !PREAMBLE.matcher(rows.get(i - 1).cell(0)).lookingAt()) {
                continue;
            }
            Header header =
                    new Header(i, row.cells().stream().mapToInt(familiarity).sum(), row.filled());
            if (header.score > 0 && BY_LIKELIHOOD.compare(header, best) > 0) {
                best = header;
            }
        }
        return best;
    }
}
