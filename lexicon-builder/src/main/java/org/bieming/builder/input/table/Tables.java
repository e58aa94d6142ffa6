package org.bieming.builder.input.table;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Finds the tables of a file: each sheet of a workbook, or text cut at whichever separator reveals a header. */
public final class Tables {
    private static final Set<String> EXTENSIONS = Set.of("csv", "tsv", "tab");
    private static final int ROWS_THAT_MAKE_A_TABLE = 3;

    /** What is done with each table. */
    @FunctionalInterface
    public interface Use {
        void accept(Table table) throws IOException;
    }

    /** How the start of a text looks when it is cut at one separator. */
    private record Trial(char separator, Header header, int rows, int evenRows, boolean oneColumn) {}

    private Tables() {}

    /** Whether the file is a table by its extension or by its look, and so no plain list of lines. */
    public static boolean isTable(Input input, ToIntFunction<String> familiarity) throws IOException {
        if (input.isWorkbook() || EXTENSIONS.contains(input.extension())) {
            return true;
        }
        Trial best = bestTrial(input, familiarity);
        boolean headed = best.header.filled() > 1 && best.evenRows * 2 > best.rows - best.header.index();
        return headed || (best.separator == '\t' && best.evenRows == best.rows && best.rows >= ROWS_THAT_MAKE_A_TABLE);
    }

    /** Takes {@code familiarity} as how surely a cell is a header that the caller knows, 0 for not at all. */
    public static void forEach(Input input, ToIntFunction<String> familiarity, Malformed malformed, Use use)
            throws IOException {
        if (input.isWorkbook()) {
            Workbook.forEachSheet(
                    input,
                    (sheet, rows) -> use.accept(new Table(input.name() + ", sheet " + sheet, rows, "", familiarity)));
        } else {
            Trial best = bestTrial(input, familiarity);
            // In a single column, a comma is part of the text.
            char separator = best.oneColumn ? '\t' : best.separator;
            Rows rows = new DelimitedRows(input.name(), input.lines(), separator, malformed);
            use.accept(new Table(input.name(), rows, String.valueOf(separator), familiarity));
        }
    }

    private static Trial bestTrial(Input input, ToIntFunction<String> familiarity) throws IOException {
        String head = input.head();
        List<Trial> trials = new ArrayList<>();
        for (char separator : (input.extension().equals("csv") ? ",\t;|" : "\t,;|").toCharArray()) {
            Lines lines = new Lines(input.name(), new StringReader(head));
            List<Row> rows = Table.opening(new DelimitedRows(input.name(), lines, separator, (place, fault) -> {}));
            Header header = Header.among(rows, familiarity);
            int width = rows.isEmpty()
                    ? 0
                    : rows.get(Math.max(header.index(), 0)).cells().size();
            long even = rows.stream()
                    .filter(row -> width > 1 && row.cells().size() == width)
                    .count();
            long wide = rows.stream().filter(row -> row.cells().size() > 1).count();
            boolean oneColumn = width == 1 && (header.index() >= 0 || 2 * wide <= rows.size());
            trials.add(new Trial(separator, header, rows.size(), (int) even, oneColumn));
        }
        return Collections.max(
                trials,
                Comparator.comparing(Trial::header, Header.BY_LIKELIHOOD).thenComparingInt(Trial::evenRows));
    }
}
