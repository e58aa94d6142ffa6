package org.bieming.builder.input.table;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A header and the rows under it, without empty rows, whatever stands above the header, and repeats of the header. */
public final class Table {
    private static final int ROWS_SEARCHED = 20;
    private static final int HEADER_LENGTH = 30;

    private final String name;
    private final Rows rows;
    private final String separator;
    private final Deque<Row> opening;
    private final List<String> header;
    private final boolean recognised;

    /**
     * @param separator empty for a sheet
     * @param familiarity how surely a cell is a header that the caller knows; 0 for not at all
     */
    Table(String name, Rows rows, String separator, ToIntFunction<String> familiarity) throws IOException {
        this.name = name;
        this.rows = rows;
        this.separator = separator;
        List<Row> first = opening(rows);
        int index = Header.among(first, familiarity).index();
        this.recognised = index >= 0;
        this.header =
                first.isEmpty() ? List.of() : first.get(Math.max(index, 0)).cells();
        this.opening = new ArrayDeque<>(first.subList(index + 1, first.size()));
    }

    /** A table that is already in memory. */
    public static Table of(String name, List<Row> rows, ToIntFunction<String> familiarity) throws IOException {
        Iterator<Row> each = rows.iterator();
        return new Table(name, () -> each.hasNext() ? each.next() : null, "", familiarity);
    }

    static List<Row> opening(Rows rows) throws IOException {
        List<Row> first = new ArrayList<>();
        long length = 0;
        Row row = rows.next();
        while (row != null) {
            if (row.width() > 0) {
                first.add(row);
                length += row.cells().stream().mapToInt(String::length).sum();
            }
            row = first.size() < ROWS_SEARCHED && length < InputLimits.RECORD ? rows.next() : null;
        }
        return first;
    }

    /** The file, and the sheet if it has any. */
    public String name() {
        return name;
    }

    public String place(Row row) {
        return name + (separator.isEmpty() ? ", row " : ", line ") + row.line();
    }

    /** Whether a familiar header was found. If not, {@link #header()} is the first row, which is still to be read. */
    public boolean hasHeader() {
        return recognised;
    }

    public List<String> header() {
        return header;
    }

    /** The number of columns up to the last with a header. */
    public int width() {
        return new Row(0, header).width();
    }

    /** Whether a row's cells are told apart by separators, so that a wrong count means they have shifted. */
    public boolean isDelimited() {
        return !separator.isEmpty();
    }

    /** The header for a message, numbered from 1. */
    public String describeColumns() {
        return IntStream.range(0, width())
                .mapToObj(i -> (i + 1) + " " + shortened(header.get(i)))
                .collect(Collectors.joining(", "));
    }

    private static String shortened(String cell) {
        return '"' + (cell.length() > HEADER_LENGTH ? cell.substring(0, HEADER_LENGTH) + "…" : cell) + '"';
    }

    /** Returns null at the end. */
    public @Nullable Row next() throws IOException {
        while (true) {
            Row row = opening.isEmpty() ? rows.next() : opening.poll();
            if (row == null) {
                return null;
            }
            if (row.width() > 0 && !(recognised && row.cells().equals(header))) {
                boolean unquotedList = recognised
                        && isDelimited()
                        && header.size() == 1
                        && row.cells().size() > 1;
                return unquotedList
                        ? new Row(
                                row.line(),
                                List.of(String.join(separator, row.cells().subList(0, row.width()))))
                        : row;
            }
        }
    }
}
