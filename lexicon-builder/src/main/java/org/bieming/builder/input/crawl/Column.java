package org.bieming.builder.input.crawl;

import java.util.Comparator;

/**
 * A header as understood.
 *
 * @param rank which of two columns in the same role comes first, whatever their order in the file
 */
record Column(String header, Role role, int rank) {
    static final Comparator<Column> PRECEDENCE = Comparator.comparing(Column::role)
            .thenComparingInt(Column::rank)
            .thenComparing(Column::header, String.CASE_INSENSITIVE_ORDER);

    /** The value of one record in one column. */
    record Cell(Column column, String value) {}
}
