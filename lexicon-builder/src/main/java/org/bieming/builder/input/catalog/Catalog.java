package org.bieming.builder.input.catalog;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.input.crawl.Cleaner;
import org.bieming.builder.input.crawl.Headers;
import org.bieming.builder.input.crawl.JsonCrawl;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.Lines;
import org.bieming.builder.input.table.Malformed;
import org.bieming.builder.input.table.Row;
import org.bieming.builder.input.table.Table;
import org.bieming.builder.input.table.Tables;
import org.bieming.builder.work.Progress;
import org.bieming.text.Folding;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/** Reads a catalogue: one name a line, or a table with a name column. Of two spellings of one name, the first is kept. */
public final class Catalog {
    /** Longer than any name that people type or write. */
    public static final int LONGEST_NAME = 200;

    /** The better first. */
    private static final List<Pattern> NAME_HEADERS = Stream.of(
                    "(product|item|goods|official|canonical)names?|(商品|产品|标准|正式)名称?|品名",
                    "names?|名称|名字",
                    "products?|商品|产品|.{0,10}name|.{1,4}名称",
                    "titles?|items?|models?|型号|车型",
                    "brands?|company|品牌|公司")
            .map(pattern -> Pattern.compile(Folding.fold(pattern)))
            .toList();

    private final Progress progress;
    private final Map<String, String> names = new LinkedHashMap<>();
    private final List<String> unclear = new ArrayList<>();

    private Catalog(Progress progress) {
        this.progress = progress;
    }

    public static List<String> read(Path file) {
        return read(file, null, Progress.SILENT);
    }

    public static List<String> read(Path file, @Nullable String encoding, Progress progress) {
        return Input.readCompanion(file, encoding, new Catalog(progress)::read);
    }

    /** A name as it is stored: on one line, without control characters or spaces around it. */
    public static String tidy(String name) {
        return Cleaner.name(name);
    }

    private List<String> read(Input input) throws IOException {
        if (!input.isWorkbook() && JsonCrawl.recognises(input)) {
            throw new BadInputException(
                    input.name() + " is JSON. A catalogue is one name a line, or a table with a name column.");
        }
        List<Table> unheaded = new ArrayList<>();
        if (Tables.isTable(input, Catalog::familiarity)) {
            Tables.forEach(input, Catalog::familiarity, Malformed.REFUSE, table -> {
                // A sheet of notes beside the real table is no list of names.
                if (table.hasHeader() || !input.isWorkbook()) {
                    read(table);
                } else {
                    unheaded.add(Table.of(table.name(), remainingRows(table), cell -> 0));
                }
            });
        } else {
            read(Table.of(input.name(), linesAsRows(input.lines()), Catalog::familiarity));
        }
        for (Table sheet : names.isEmpty() ? unheaded : List.<Table>of()) {
            read(sheet);
        }
        if (names.isEmpty()) {
            throw new BadInputException(unclear.isEmpty() ? input.name() + " holds no names." : unclear.get(0));
        }
        unclear.forEach(sheet -> progress.note("Skipped " + sheet));
        return List.copyOf(names.values());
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
        List<Integer> filled = IntStream.range(0, header.size())
                .filter(i -> !header.get(i).isEmpty())
                .boxed()
                .toList();
        if (filled.isEmpty()) {
            return;
        }
        if (!table.hasHeader() && filled.size() > 1) {
            unclear.add(
                    table.name() + ": no column is headed \"name\". Its columns are: " + table.describeColumns() + ".");
            return;
        }
        int column = Collections.max(filled, Comparator.comparingInt(i -> familiarity(header.get(i))));
        if (table.hasHeader()) {
            progress.note(table.name() + ": names from " + header.get(column) + ".");
        }
        for (Row row = table.next(); row != null; row = table.next()) {
            if (table.isDelimited() && row.width() > header.size()) {
                throw new BadInputException(
                        table.place(row) + " has more cells than the first row. Put a name that holds a"
                                + " separator in quotes, or head the column \"name\".");
            }
            String name = tidy(row.cell(column));
            if (isSearchable(name, table.place(row), progress)) {
                names.putIfAbsent(TermKey.of(name), name);
            }
        }
    }

    /** Says so if a name is all punctuation, and refuses one that is too long. */
    public static boolean isSearchable(String name, String place, Progress progress) {
        if (name.length() > LONGEST_NAME) {
            throw new BadInputException(place + ": a name is longer than the limit of " + LONGEST_NAME
                    + " characters. Is this the right file?");
        }
        boolean searchable = !TermKey.of(name).isEmpty();
        if (!searchable && !name.isEmpty()) {
            progress.note(place + ": skipped \"" + name + "\", which has nothing to search for.");
        }
        return searchable;
    }

    private static int familiarity(String cell) {
        String header = cell.matches("(?s).*[,;|\t].*") ? "" : Headers.plain(cell);
        return IntStream.range(0, NAME_HEADERS.size())
                .filter(i -> NAME_HEADERS.get(i).matcher(header).matches())
                .map(i -> NAME_HEADERS.size() - i)
                .findFirst()
                .orElse(0);
    }
}
