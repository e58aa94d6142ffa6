package org.bieming.builder.input.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Bieming's own tables. A cell that a spreadsheet would run as a formula is written after an apostrophe, which reading
 * takes off again.
 */
public final class Tsv {
    private static final Pattern FORMULA = Pattern.compile("'*[=+\\-@]");

    private static final Pattern FORMULA_OR_QUOTE = Pattern.compile("'*[=+\\-@\"]");

    /** One row, whose cells are asked for by their headers. */
    public record Entry(String place, List<String> header, Row row) {
        /** Empty if the table has no such column. */
        public String get(String column) {
            return unguarded(row.cell(header.indexOf(column)));
        }

        public List<String> cells() {
            return row.cells().stream().map(Tsv::unguarded).toList();
        }

        /** Reads a word such as "accepted", in any letter case. */
        public <E extends Enum<E>> E get(String column, Class<E> type) {
            List<E> values = List.of(type.getEnumConstants());
            return values.stream()
                    .filter(value -> value.name().equalsIgnoreCase(get(column)))
                    .findFirst()
                    .orElseThrow(
                            () -> refuse(column, values.stream().map(Tsv::word).collect(Collectors.joining(", "))));
        }

        /** Reads 0 from an empty cell, and takes a decimal comma, as some spreadsheets save one. */
        public double number(String column) {
            try {
                return get(column).isEmpty()
                        ? 0
                        : Double.parseDouble(get(column).replace(',', '.'));
            } catch (NumberFormatException e) {
                throw refuse(column, "a number");
            }
        }

        private BadInputException refuse(String column, String expected) {
            return new BadInputException(
                    place + ": the " + column + " is \"" + get(column) + "\". Expected: " + expected + ".");
        }
    }

    private Tsv() {}

    /** Reads a table however a spreadsheet has saved it. Headers are in lower case. An empty file has no rows. */
    public static List<Entry> read(Path file, @Nullable String encoding, String... required) {
        List<String> wanted = List.of(required);
        List<Entry> entries = new ArrayList<>();
        return Input.readCompanion(file, encoding, input -> {
            Tables.forEach(input, cell -> wanted.contains(lower(cell)) ? 1 : 0, Malformed.REFUSE, table -> {
                List<String> header = table.header().stream().map(Tsv::lower).toList();
                if (!header.isEmpty() && !header.containsAll(wanted)) {
                    throw new BadInputException(table.name() + " needs a header with the columns "
                            + String.join(", ", wanted) + ". It has: " + table.describeColumns() + ".");
                }
                for (Row row = table.next(); row != null; row = table.next()) {
                    entries.add(new Entry(table.place(row), header, row));
                }
            });
            return entries;
        });
    }

    public static void write(OutputStream out, List<String> header, Stream<List<String>> rows) throws IOException {
        write(new OutputStreamWriter(out, UTF_8), header, rows);
    }

    public static void write(Writer out, List<String> header, Stream<List<String>> rows) throws IOException {
        CsvWriter tsv = CsvWriter.builder()
                .fieldSeparator('\t')
                .lineDelimiter(LineDelimiter.LF)
                .build(out);
        Stream.concat(Stream.of(header), rows)
                .forEachOrdered(
                        row -> tsv.writeRecord(row.stream().map(Tsv::guarded).toList()));
        tsv.flush();
    }

    /**
     * For cells without tabs or line breaks, and for tools that only split at tabs. A quote that starts a cell gets the
     * apostrophe too, or readers that do know quoting would take it off.
     */
    public static void writeUnquoted(Writer out, List<String> header, Stream<List<String>> rows) throws IOException {
        for (List<String> row : (Iterable<List<String>>) Stream.concat(Stream.of(header), rows)::iterator) {
            out.write(row.stream()
                    .map(cell -> FORMULA_OR_QUOTE.matcher(cell).lookingAt() ? "'" + cell : cell)
                    .collect(Collectors.joining("\t", "", "\n")));
        }
        out.flush();
    }

    /** How a constant is spelled in a table. */
    public static String word(Enum<?> value) {
        return lower(value.name());
    }

    private static String guarded(String cell) {
        return FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell;
    }

    /** A cell as it was before it was written. */
    public static String unguarded(String cell) {
        return cell.startsWith("'") && FORMULA_OR_QUOTE.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
