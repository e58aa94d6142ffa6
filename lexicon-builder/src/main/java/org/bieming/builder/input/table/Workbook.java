package org.bieming.builder.input.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.bieming.BadInputException;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;

/** Streams the sheets of an xlsx file. */
final class Workbook {
    /** What is done with each sheet. */
    @FunctionalInterface
    interface SheetUse {
        void accept(String name, Rows rows) throws IOException;
    }

    /** How a workbook writes a character that XML cannot hold, such as {@code _x000D_}. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    /** The numbers of the date formats that a workbook need not spell out, the East Asian ones included. */
    private static final Pattern BUILT_IN_DATE = Pattern.compile("1[4-7]|2[27-9]|3[016]|5[0-478]");

    private static final Pattern DATE_FORMAT = Pattern.compile("(?i)(\\[[^]]*])*(yy|d|m+[^m:])");

    private static final int DAYS_BEFORE_1904 = 1462;

    private Workbook() {}

    static void forEachSheet(Input input, SheetUse use) throws IOException {
        // A zip file is read from its end, which a stream cannot do.
        Path copy = Files.createTempFile("bieming", ".xlsx");
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                input.bytes().transferTo(out);
            }
            checkLimits(input.name(), copy);
            ReadingOptions options = new ReadingOptions(hasStyles(copy), false);
            try (ReadableWorkbook workbook = new ReadableWorkbook(copy.toFile(), options)) {
                // The library knows date1904="true", but Excel writes "1".
                int daysLost = !workbook.isDate1904() && countsFrom1904(copy) ? DAYS_BEFORE_1904 : 0;
                for (Sheet sheet : workbook.getSheets().toList()) {
                    try (var stream = sheet.openStream()) {
                        var rows = stream.iterator();
                        use.accept(sheet.getName(), () -> rows.hasNext() ? toRow(rows.next(), daysLost) : null);
                    }
                }
            }
        } catch (ExcelReaderException e) {
            throw new BadInputException(input.name() + " is not a sound xlsx workbook. Save it again.", e);
        } finally {
            Files.delete(copy);
        }
    }

    private static boolean hasStyles(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return zip.getEntry("xl/styles.xml") != null;
        }
    }

    private static boolean countsFrom1904(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            byte[] head = zip.getInputStream(zip.getEntry("xl/workbook.xml")).readNBytes(1 << 16);
            return new String(head, UTF_8).contains("date1904=\"1\"");
        }
    }

    private static Row toRow(org.dhatim.fastexcel.reader.Row row, int daysLost) {
        return new Row(
                row.getRowNum(),
                row.stream()
                        .map(cell -> cell == null ? "" : textOf(cell, daysLost))
                        .toList());
    }

    /** A workbook holds a date as a number, and only the cell's format tells it from one. */
    private static String textOf(Cell cell, int daysLost) {
        String format = cell.getType() == CellType.NUMBER ? cell.getDataFormatString() : null;
        boolean date = cell.getType() == CellType.NUMBER
                && cell.getDataFormatId() != null
                && (BUILT_IN_DATE.matcher(cell.getDataFormatId().toString()).matches()
                        || (format != null && DATE_FORMAT.matcher(format).lookingAt()));
        return date ? cell.asDate().toLocalDate().plusDays(daysLost).toString() : unescaped(cell.getText());
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    /** Unpacks everything once, since the sizes that a zip file declares need not be true. */
    private static void checkLimits(String name, Path file) throws IOException {
        long packed = Files.size(file);
        long unpacked = 0;
        byte[] buffer = new byte[1 << 16];
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (zip.getEntry("xl/workbook.xml") == null) {
                throw new BadInputException(
                        name + " is an archive, but no xlsx workbook. Unpack it, or save it as xlsx.");
            }
            for (ZipEntry entry : zip.stream().toList()) {
                try (InputStream part = zip.getInputStream(entry)) {
                    long sinceTag = 0;
                    for (int count = part.read(buffer); count > 0; count = part.read(buffer)) {
                        unpacked += count;
                        InputLimits.checkInflation(name, packed, unpacked);
                        for (int i = 0; i < count; i++) {
                            sinceTag = buffer[i] == '<' ? 0 : sinceTag + 1;
                        }
                        if (sinceTag > InputLimits.RECORD) {
                            throw InputLimits.recordTooLong(name);
                        }
                    }
                }
            }
        }
    }
}
