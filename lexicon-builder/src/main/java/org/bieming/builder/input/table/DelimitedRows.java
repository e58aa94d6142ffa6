package org.bieming.builder.input.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.bieming.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * The rows of CSV or TSV text. A stray quote costs one line, not the rest of the file: the lines of the record in hand are
 * kept, so that parsing can start again after its first.
 */
final class DelimitedRows implements Rows {
    private final String file;
    private final Lines lines;
    private final char separator;
    private final Malformed malformed;
    private final List<String> held = new ArrayList<>();
    private long firstHeld = 1;
    private Feed feed = new Feed();
    private Iterator<CsvRecord> records;

    DelimitedRows(String file, Lines lines, char separator, Malformed malformed) {
        this.file = file;
        this.lines = lines;
        this.separator = separator;
        this.malformed = malformed;
        this.records = parse(feed, separator);
    }

    private static Iterator<CsvRecord> parse(Reader text, char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(separator != '\t')
                .ofCsvRecord(text)
                .iterator();
    }

    @Override
    public @Nullable Row next() throws IOException {
        while (true) {
            long line = firstHeld;
            List<String> cells = nextRecord();
            int span = cells == null ? 0 : 1 + lineBreaksIn(cells);
            if (cells != null && span <= held.size()) {
                release(span);
                return new Row(line, cells);
            }
            if (held.isEmpty()) {
                return null;
            }
            String first = held.get(0);
            release(1);
            feed = new Feed();
            records = parse(feed, separator);
            // Scripts that join cells by hand quote nothing, so their quotes are part of the text.
            if (separator == '\t' || first.chars().filter(c -> c == '"').count() % 2 == 0) {
                return new Row(line, List.of(first.split(Pattern.quote(String.valueOf(separator)), -1)));
            }
            malformed.report(file + ", line " + line, "a quote is never closed");
        }
    }

    /** Returns null at the end, and for a record that does not parse. */
    private @Nullable List<String> nextRecord() {
        try {
            return records.hasNext() ? records.next().getFields() : null;
        } catch (CsvParseException e) {
            if (e.getCause() instanceof BadInputException limit) {
                throw limit;
            }
            return null;
        }
    }

    private static int lineBreaksIn(List<String> cells) {
        int count = 0;
        for (String cell : cells) {
            for (int at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) {
                count++;
            }
        }
        return count;
    }

    private void release(int count) {
        held.subList(0, count).clear();
        firstHeld += count;
        feed.nextHeld -= count;
        feed.recordLength = 0;
    }

    /** Hands the parser one line at a time, each ending in LF. */
    private final class Feed extends Reader {
        private int nextHeld;
        private long recordLength;
        private String line = "";
        private int position;

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (position == line.length()) {
                if (nextHeld == held.size()) {
                    String fresh = lines.next();
                    if (fresh == null) {
                        return -1;
                    }
                    held.add(fresh);
                }
                line = held.get(nextHeld++) + '\n';
                position = 0;
                recordLength += line.length();
                if (recordLength > InputLimits.RECORD) {
                    throw InputLimits.recordTooLong(file + ", line " + firstHeld);
                }
            }
            int count = Math.min(length, line.length() - position);
            line.getChars(position, position + count, buffer, offset);
            position += count;
            return count;
        }

        @Override
        public void close() {}
    }
}
