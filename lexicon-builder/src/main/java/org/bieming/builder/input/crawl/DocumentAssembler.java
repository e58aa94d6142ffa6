package org.bieming.builder.input.crawl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.builder.input.crawl.Column.Cell;
import org.bieming.builder.input.table.InputLimits;
import org.bieming.builder.input.table.Tsv;
import org.jspecify.annotations.Nullable;

/** Makes documents of the records of one table or JSON file. The first ones wait until the layout is settled. */
final class DocumentAssembler {
    private static final int SAMPLE = 200;
    private static final Comparator<Cell> PRECEDENCE = Comparator.comparing(Cell::column, Column.PRECEDENCE);

    private final String place;
    private final @Nullable String columns;
    private final List<String> demanded;
    private final DocumentSink sink;
    private final List<List<Cell>> sample = new ArrayList<>();
    private final Set<Column> taken = new HashSet<>();
    private long sampledLength;
    private @Nullable Layout layout;

    /**
     * @param columns as a message lists them; null to list those of the records
     * @param demanded the text fields of which one must be there, if any
     */
    DocumentAssembler(String place, @Nullable String columns, List<String> demanded, DocumentSink sink) {
        this.place = place;
        this.columns = columns;
        this.demanded = demanded;
        this.sink = sink;
    }

    void add(List<Cell> record) {
        if (layout != null) {
            assemble(record, layout);
            return;
        }
        sample.add(record);
        sampledLength +=
                record.stream().mapToInt(cell -> cell.value().length() + 1).sum();
        if (sample.size() == SAMPLE || sampledLength > InputLimits.RECORD) {
            settle();
        }
    }

    void finish() {
        if (layout == null && !sample.isEmpty()) {
            settle();
        }
        if (!taken.isEmpty()) {
            Map<String, StringJoiner> uses = new LinkedHashMap<>();
            taken.stream().sorted(Column.PRECEDENCE).forEachOrdered(column -> uses.computeIfAbsent(
                            isText(column) ? "text" : column.role().isProduct() ? "product" : Tsv.word(column.role()),
                            use -> new StringJoiner(" + ", use + " from ", ""))
                    .add(column.header()));
            sink.took(place, uses.values().stream().map(StringJoiner::toString).collect(Collectors.joining("; ")));
        }
    }

    private void settle() {
        Supplier<Stream<Column>> seen =
                () -> sample.stream().flatMap(List::stream).map(Cell::column);
        String listed = columns != null
                ? columns
                : seen.get().map(Column::header).distinct().limit(60).collect(Collectors.joining(", "));
        if (!demanded.isEmpty() && seen.get().noneMatch(column -> column.role() == Role.CHOSEN)) {
            throw new Layout.UnclearException(place, "no column is called " + String.join(" or ", demanded), listed);
        }
        Layout settled = Layout.of(sample, place, listed);
        layout = settled;
        settled.roles().forEach(sink::found);
        sample.forEach(record -> assemble(record, settled));
        sample.clear();
    }

    private boolean isText(Column column) {
        return column.role().isText() || (column.role() == Role.TITLE && layout != null && layout.titlesOnly());
    }

    private void assemble(List<Cell> record, Layout settled) {
        List<Cell> cells = new ArrayList<>(record.size());
        for (Cell cell : record) {
            if (settled.reads(cell.column()) && !cell.value().isBlank()) {
                cells.add(cell);
            }
        }
        cells.sort(PRECEDENCE);
        String id = whole(Cleaner.name(first(cells, Role.ID)));
        String title = Cleaner.line(first(cells, Role.TITLE));
        String text = text(cells);
        String product = whole(Cleaner.line(first(cells, Role.CHOSEN_PRODUCT) + first(cells, Role.PRODUCT)));
        boolean titleIsText = text.isEmpty() && settled.titlesOnly();
        sink.add(new Document(
                id,
                titleIsText ? "" : title,
                titleIsText ? title : text,
                product,
                first(cells, Role.RATING, Ratings::parse),
                first(cells, Role.DATE, settled.dates()::parse)));
    }

    /** Spreadsheets and data frames write the id 12 as 12.0. */
    private static String whole(String id) {
        return id.endsWith(".0") ? id.replaceFirst("^(\\d+)\\.0$", "$1") : id;
    }

    private String first(List<Cell> cells, Role role) {
        return Objects.requireNonNullElse(first(cells, role, value -> value), "");
    }

    /** The first value in this role that can be understood. */
    private <T> @Nullable T first(List<Cell> cells, Role role, Function<String, @Nullable T> parser) {
        for (Cell cell : cells) {
            T value = cell.column().role() == role ? parser.apply(cell.value()) : null;
            if (value != null) {
                taken.add(cell.column());
                return value;
            }
        }
        return null;
    }

    private String text(List<Cell> cells) {
        boolean hasBody = has(cells, Role.BODY);
        boolean hasBetterThanExcerpt = hasBody || has(cells, Role.LIKELY_BODY) || has(cells, Role.PART);
        List<String> paragraphs = new ArrayList<>(2);
        for (Cell cell : cells) {
            Role role = cell.column().role();
            boolean standIn = (role == Role.LIKELY_BODY && hasBody) || (role == Role.EXCERPT && hasBetterThanExcerpt);
            String paragraph = role.isText() && !standIn ? Cleaner.text(cell.value()) : "";
            if (!paragraph.isEmpty()
                    && (role == Role.REPLY || role == Role.CHOSEN || !paragraphs.contains(paragraph))) {
                paragraphs.add(paragraph);
                taken.add(cell.column());
            }
        }
        return paragraphs.size() == 1 ? paragraphs.get(0) : String.join("\n", paragraphs);
    }

    private static boolean has(List<Cell> cells, Role role) {
        for (Cell cell : cells) {
            if (cell.column().role() == role) {
                return true;
            }
        }
        return false;
    }
}
