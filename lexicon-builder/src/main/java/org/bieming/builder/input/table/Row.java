package org.bieming.builder.input.table;

import java.util.List;

/** One row of a table. Its cells are stripped of the spaces around them. */
public record Row(long line, List<String> cells) {
    public Row {
        cells = cells.stream().map(String::strip).toList();
    }

    /** Empty where the row has no such cell. */
    public String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    /** The number of cells up to the last that is filled. */
    public int width() {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    int filled() {
        return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }
}
