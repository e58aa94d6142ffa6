package org.bieming.builder.input.catalog;

import java.util.List;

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

    CatalogRow withName(String product) {
        return new CatalogRow(id, title, brand, model, type, product);
    }
}
