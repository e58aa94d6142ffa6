package org.bieming.builder.input.crawl;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.bieming.builder.input.crawl.Column.Cell;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.Row;
import org.bieming.builder.input.table.Table;
import org.bieming.builder.input.table.Tables;

/** Reads the tables of one file, a document a row. A sheet without text is passed over if another has some. */
final class TableCrawl {
    private final Headers headers;
    private final List<String> demanded;
    private final DocumentSink sink;
    private final List<Layout.UnclearException> unclear = new ArrayList<>();

    TableCrawl(Headers headers, List<String> demanded, DocumentSink sink) {
        this.headers = headers;
        this.demanded = demanded;
        this.sink = sink;
    }

    void read(Input input) throws IOException {
        Tables.forEach(input, headers::familiarity, sink, table -> {
            try {
                read(table);
            } catch (Layout.UnclearException e) {
                unclear.add(e);
            }
        });
        if (!unclear.isEmpty() && sink.tally().documents() == 0) {
            throw unclear.get(0);
        }
        unclear.forEach(sheet -> sink.warn("Skipped " + sheet.getMessage()));
    }

    void read(Table table) throws IOException {
        List<Column> columns = IntStream.range(0, table.header().size())
                .mapToObj(i -> headers.column(table.hasHeader() ? table.header().get(i) : "", i))
                .toList();
        int fewest = fewestCells(columns, table);
        DocumentAssembler assembler = new DocumentAssembler(table.name(), table.describeColumns(), demanded, sink);
        for (Row row = table.next(); row != null; row = table.next()) {
            if (row.cells().stream().anyMatch(Input::isUndecodable)) {
                sink.undecodable(table.place(row));
                continue;
            }
            if (table.isDelimited()
                    && (row.cells().size() > columns.size() || row.cells().size() < fewest)) {
                sink.report(
                        table.place(row),
                        "it has " + ReadCounts.count(row.cells().size(), "cell") + ", not " + columns.size());
                continue;
            }
            List<Cell> record = new ArrayList<>(columns.size());
            for (int i = 0; i < columns.size(); i++) {
                record.add(new Cell(columns.get(i), row.cell(i)));
            }
            assembler.add(record);
        }
        assembler.finish();
    }

    /** A row may leave off its last cells, unless they could instead have shifted a person's details into the text. */
    private static int fewestCells(List<Column> columns, Table table) {
        if (columns.stream().anyMatch(column -> column.role() == Role.PERSONAL)) {
            return table.width();
        }
        return 1
                + IntStream.range(0, columns.size())
                        .filter(i -> columns.get(i).role().isText())
                        .findFirst()
                        .orElse(0);
    }
}
