package org.bieming.builder.input.catalog;

import static org.bieming.builder.input.crawl.ReadCounts.count;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bieming.builder.work.Progress;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/** Finds the product that a review hangs on. A crawl may give a listing's id, its title, or the product's name. */
public final class ProductIndex implements Serializable {
    private static final long serialVersionUID = 1;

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
            // Where there are listings, a value such as p30 is more likely an unknown one's id than a model.
            if (product.listings().isEmpty()) {
                terms.aliasesOf(product).stream()
                        .filter(alias -> !terms.isShared(alias))
                        .forEach(alias -> byKey.putIfAbsent(TermKey.of(alias), product));
            }
        }
        byKey.remove("");
    }

    /** The product for a review's {@code product} value. Null if that is empty, or one that the catalogue lacks. */
    public @Nullable Product find(String value) {
        Product listed = byListing.get(value);
        return listed != null ? listed : byKey.get(TermKey.of(value));
    }

    /** The {@link Product#searchedName()} for a review's {@code product} value, or the empty string. */
    public String searchedName(String value) {
        Product product = find(value);
        return product == null ? "" : product.searchedName();
    }

    /** Says how many reviews hang on what the catalogue lacks, given the number of reviews for each product value. */
    public void noteUnknown(Map<String, Long> reviews, Progress progress) {
        List<Map.Entry<String, Long>> unknown = reviews.entrySet().stream()
                .filter(value -> !value.getKey().isEmpty() && find(value.getKey()) == null)
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .toList();
        if (!unknown.isEmpty()) {
            progress.note("Kept "
                    + count(unknown.stream().mapToLong(Map.Entry::getValue).sum(), "review") + " of "
                    + count(unknown.size(), "unknown listing") + ", such as \""
                    + unknown.get(0).getKey() + "\". They are found by their own words only.");
        } else if (!byListing.isEmpty() && reviews.keySet().equals(Set.of(""))) {
            progress.note("No review says which listing it hangs on. If a column does, name it with --product-field.");
        }
    }
}
