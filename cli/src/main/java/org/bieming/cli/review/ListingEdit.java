package org.bieming.cli.review;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.catalog.Correction;
import org.bieming.builder.input.catalog.Listing;
import org.bieming.builder.input.catalog.Product;
import org.bieming.cli.review.PageRefusal.Cause;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/**
 * A request to correct some listings.
 *
 * @param withdrawn whether to remove their corrections instead
 */
record ListingEdit(List<String> ids, String brand, String model, boolean withdrawn) {
    /** By the listing's id. */
    Map<String, @Nullable Correction> changes(List<Product> products) {
        for (String cell : List.of(brand, model)) {
            if (cell.length() > Catalog.LONGEST_NAME
                    || (!cell.isBlank() && TermKey.of(cell).isEmpty())) {
                throw new PageRefusal(Cause.UNSEARCHABLE, cell);
            }
        }
        Map<String, Listing> listings = new HashMap<>();
        products.forEach(product -> product.listings().forEach(listing -> listings.put(listing.id(), listing)));
        Map<String, @Nullable Correction> changes = new LinkedHashMap<>();
        for (String id : ids) {
            Listing listing = listings.get(id);
            if (listing == null) {
                throw new PageRefusal(Cause.UNKNOWN_LISTING, id);
            }
            changes.put(id, withdrawn ? null : Correction.of(listing, brand, model, id));
        }
        return changes;
    }
}
