package org.bieming.builder.input.catalog;

import java.util.Arrays;
import java.util.List;

/** Fills in what rows leave open: a title's first word is its brand, and its first code its model. */
final class TitleReader {
    private TitleReader() {}

    static List<CatalogRow> complete(List<CatalogRow> rows) {
        return rows.stream()
                .map(row -> row.name().isEmpty() && !row.title().isEmpty() ? read(row) : row)
                .toList();
    }

    private static CatalogRow read(CatalogRow row) {
        List<String> words = Arrays.stream(row.title().split("[^\\p{L}\\p{N}]+"))
                .filter(word -> !word.isEmpty())
                .toList();
        List<String> brand = words.stream().limit(words.size() > 1 ? 1 : 0).toList();
        List<String> model = words.stream()
                .skip(1)
                .filter(word -> word.matches(".*\\d.*"))
                .limit(1)
                .toList();
        return new CatalogRow(
                row.id(),
                row.title(),
                row.brand().isEmpty() ? brand : row.brand(),
                row.model().isEmpty() ? model : row.model(),
                row.type(),
                "");
    }
}
