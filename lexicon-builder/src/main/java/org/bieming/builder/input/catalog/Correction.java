package org.bieming.builder.input.catalog;

import java.util.List;
import org.bieming.text.TermKey;

/**
 * The user's word on what a listing is. It outranks the catalogue, and whatever was read from the title.
 *
 * @param brand its spellings, as are those of {@code model}; empty if the listing has none
 */
public record Correction(Listing listing, List<String> brand, List<String> model) {
    /** Takes cells as a catalogue has them, with their spellings joined by a bar. */
    public static Correction of(Listing listing, String brand, String model, String place) {
        return new Correction(
                listing,
                CatalogRow.spellingsIn(Catalog.tidy(brand), place),
                CatalogRow.spellingsIn(Catalog.tidy(model), place));
    }

    /** Whether a build that put the listing under this product followed the correction. */
    public boolean isFollowedBy(Product product) {
        return agrees(brand, product.brand()) && agrees(model, product.model());
    }

    private static boolean agrees(List<String> corrected, List<String> built) {
        return corrected.isEmpty() == built.isEmpty()
                && built.stream()
                        .map(TermKey::of)
                        .toList()
                        .containsAll(corrected.stream().map(TermKey::of).toList());
    }

    /**
     * The row loses its name, which followed from the cells that were wrong. One spelling of a known brand stands for
     * them all, so that a correction does not change which is the commonest.
     */
    CatalogRow appliedTo(CatalogRow row, Brands known) {
        return new CatalogRow(
                row.id(),
                row.title().isEmpty() ? row.name() : row.title(),
                brand.size() == 1 ? known.spellingsOf(brand) : brand,
                model,
                row.type(),
                "");
    }
}
