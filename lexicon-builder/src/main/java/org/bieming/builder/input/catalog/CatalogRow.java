package org.bieming.builder.input.catalog;

import java.util.Arrays;
import java.util.List;
import org.bieming.builder.work.Progress;

/**
 * One row of a catalogue, as the user wrote it or as {@code products} prints it. What is not known is empty.
 *
 * @param brand the row's own spellings, as are {@code model} and {@code type}
 * @param name that of the row's product
 */
public record CatalogRow(
        String id, String title, List<String> brand, List<String> model, List<String> type, String name) {

    /** A listing of which nothing more is known yet. */
    public static CatalogRow ofListing(String id, String title) {
        return new CatalogRow(id, title, List.of(), List.of(), List.of(), "");
    }

    /** The spellings that a cell joins with bars. The place is for messages. */
    static List<String> spellingsIn(String cell, String place) {
        return Arrays.stream(cell.split("\\|"))
                .map(String::strip)
                .filter(spelling -> Catalog.isSearchable(spelling, place, Progress.SILENT))
                .toList();
    }

    /** What reviews name its listing by. Empty if the row is no listing. */
    String listingId() {
        return id.isEmpty() ? title : id;
    }

    CatalogRow withName(String product) {
        return new CatalogRow(id, title, brand, model, type, product);
    }
}
