package org.bieming.builder.input.catalog;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.bieming.builder.input.catalog.CatalogColumns.Field;
import org.bieming.builder.input.crawl.JsonCrawl;
import org.bieming.builder.input.crawl.ReadCounts;
import org.bieming.builder.input.table.DateCells;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.Lines;
import org.bieming.builder.input.table.Malformed;
import org.bieming.builder.input.table.Row;
import org.bieming.builder.input.table.Table;
import org.bieming.builder.input.table.Tables;
import org.bieming.builder.work.Progress;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a catalogue as the user wrote them. */
final class CatalogFile {
    /** Several times what any marketplace allows. */
    private static final int LONGEST_TITLE = 2000;

    private final Progress progress;
    private final List<CatalogRow> rows = new ArrayList<>();
    private final List<String> unclear = new ArrayList<>();

    private final Set<String> ids = new HashSet<>();
    private int repeatedIds;
    private String firstRepeat = "";

    private CatalogFile(Progress progress) {
        this.progress = progress;
    }

    static List<CatalogRow> read(Path file, @Nullable String encoding, Progress progress) {
        return Input.readCompanion(file, encoding, new CatalogFile(progress)::read);
    }

    private List<CatalogRow> read(Input input) throws IOException {
        if (!input.isWorkbook() && JsonCrawl.recognises(input)) {
            throw new BadInputException(input.name()
                    + " is JSON. A catalogue is one name a line, or a table of names, brands and models, or titles.");
        }
        List<Table> unheaded = new ArrayList<>();
        if (Tables.isTable(input, CatalogColumns::familiarity)) {
            Tables.forEach(input, CatalogColumns::familiarity, Malformed.REFUSE, table -> {
                // A sheet of notes beside the real table is no list of names.
                if (table.hasHeader() || !input.isWorkbook()) {
                    read(table);
                } else {
                    unheaded.add(Table.of(table.name(), remainingRows(table), cell -> 0));
                }
            });
        } else {
            read(Table.of(input.name(), linesAsRows(input.lines()), CatalogColumns::familiarity));
        }
        for (Table sheet : rows.isEmpty() ? unheaded : List.<Table>of()) {
            read(sheet);
        }
        if (rows.isEmpty()) {
            throw new BadInputException(unclear.isEmpty() ? input.name() + " holds no names." : unclear.get(0));
        }
        unclear.forEach(sheet -> progress.note("Skipped " + sheet));
        if (repeatedIds > 0) {
            progress.note(firstRepeat + " was used before (" + ReadCounts.count(repeatedIds, "such row")
                    + " in all). An id's reviews go to one product only.");
        }
        return rows;
    }

    private static List<Row> remainingRows(Table table) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (Row row = table.next(); row != null; row = table.next()) {
            rows.add(row);
        }
        return rows;
    }

    private static List<Row> linesAsRows(Lines lines) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (String line = lines.next(); line != null; line = lines.next()) {
            rows.add(new Row(lines.number(), List.of(line.startsWith("# ") ? "" : line)));
        }
        return rows;
    }

    private void read(Table table) throws IOException {
        List<String> header = table.header();
        int[] filled = IntStream.range(0, header.size())
                .filter(i -> !header.get(i).isEmpty())
                .toArray();
        if (filled.length == 0) {
            return;
        }
        if (!table.hasHeader() && filled.length > 1) {
            unclear.add(table.name() + ": no column is headed \"name\", \"title\", \"brand\" or \"model\"."
                    + " Its columns are: " + table.describeColumns() + ".");
            return;
        }
        List<Row> cells = remainingRows(table);
        CatalogColumns columns =
                (table.hasHeader() ? CatalogColumns.of(header) : CatalogColumns.namesIn(filled[0])).correctedBy(cells);
        if (table.hasHeader()) {
            progress.note(table.name() + ": " + columns.describe(header) + ".");
        }
        for (Row row : cells) {
            if (table.isDelimited() && row.width() > header.size()) {
                throw new BadInputException(
                        table.place(row) + " has more cells than the first row. Put a name that holds a"
                                + " separator in quotes, or head the column \"name\".");
            }
            read(row, columns, table.place(row));
        }
    }

    private void read(Row row, CatalogColumns columns, String place) {
        String title = columns.cell(row, Field.TITLE);
        if (title.length() > LONGEST_TITLE) {
            throw new BadInputException(place + ": a title is longer than the limit of " + LONGEST_TITLE
                    + " characters. Is this the right file?");
        }
        String name = columns.cell(row, Field.NAME);
        for (Field field : List.of(Field.NAME, Field.BRAND, Field.MODEL)) {
            DateCells.report(columns.cell(row, field), place, progress);
        }
        CatalogRow read = new CatalogRow(
                columns.cell(row, Field.ID),
                title,
                CatalogRow.spellingsIn(columns.cell(row, Field.BRAND), place),
                CatalogRow.spellingsIn(columns.cell(row, Field.MODEL), place),
                CatalogRow.spellingsIn(columns.cell(row, Field.TYPE), place),
                name.equals(title) || Catalog.isSearchable(name, place, progress) ? name : "");
        if (!TermKey.of(read.name() + title).isEmpty()
                || !read.brand().isEmpty()
                || !read.model().isEmpty()) {
            countRepeatedId(read, place);
            rows.add(read);
        } else if (!title.isEmpty() || (name.isEmpty() && !read.id().isEmpty())) {
            progress.note(place + ": skipped a listing that has nothing to search for.");
        }
    }

    /** Reviews name a listing by its id, so they can go to one product only. */
    private void countRepeatedId(CatalogRow row, String place) {
        if (!row.id().isEmpty() && !row.title().isEmpty() && !ids.add(row.id()) && repeatedIds++ == 0) {
            firstRepeat = place + ": the id " + row.id();
        }
    }
}
