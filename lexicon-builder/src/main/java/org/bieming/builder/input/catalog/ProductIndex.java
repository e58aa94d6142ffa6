package org.bieming.builder.input.catalog;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bieming.builder.input.crawl.Document;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/** Finds the product that a review hangs on. A crawl may give a listing's id, its title, or the product's name. */
public final class ProductIndex {
    private final Map<String, Product> byListing = new HashMap<>();
    private final Map<String, Product> byKey = new HashMap<>();

    public ProductIndex(List<Product> products) {
        ProductTerms terms = new ProductTerms(products);
        products.forEach(product -> byKey.put(TermKey.of(product.name()), product));
        for (Product product : products) {
            for (Listing listing : product.listings()) {
                byListing.putIfAbsent(listing.id(), product);
                byKey.putIfAbsent(TermKey.of(listing.title()), product);
            }
            // Where there are listings, a cell such as p30 is more likely an unknown one's id than a model.
            if (product.listings().isEmpty()) {
                terms.aliasesOf(product).stream()
                        .filter(alias -> !terms.isShared(alias))
                        .forEach(alias -> byKey.putIfAbsent(TermKey.of(alias), product));
            }
        }
        byKey.remove("");
    }

    /** Null if the review hangs on nothing, or on something that the catalogue lacks. */
    public @Nullable Product productOf(Document review) {
        Product listed = byListing.get(review.product());
        return listed != null ? listed : byKey.get(TermKey.of(review.product()));
    }

    /**
     * What a search covers of a product. A title that could not be read is mostly sales talk, so only its brand is
     * taken.
     */
    public static String searchedName(Product product) {
        return product.kind() == Product.Kind.UNREAD ? product.brandName() : product.name();
    }
}
