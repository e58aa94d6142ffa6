package org.bieming.cli.review;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bieming.builder.count.ProductCount;
import org.bieming.builder.count.Tally;
import org.bieming.builder.input.catalog.Correction;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.review.Item;
import org.bieming.cli.review.PageRefusal.Cause;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/** Joins what is known of each product: its reviews, its pending candidates, and the corrections to its listings. */
final class ProductFigures {
    /** Below this, the long shots at common words would outweigh all that there really is to win. */
    private static final double LIKELY = 0.2;

    private final Snapshot now;
    private final Map<String, Product> products = new LinkedHashMap<>();
    private final Map<String, ProductCount> counts = new LinkedHashMap<>();
    private final Map<String, List<Candidate>> likely;
    private final Map<String, Correction> corrections;

    /** Without crawls there are no counts. */
    ProductFigures(Snapshot now, List<ProductCount> counted, Map<String, Correction> corrections) {
        this.now = now;
        this.corrections = corrections;
        now.edition().mined().products().forEach(product -> products.put(product.name(), product));
        counted.forEach(count -> counts.put(count.product().name(), count));
        likely = now.items().stream()
                .filter(item -> item.candidate().status() == Status.PENDING
                        && item.probability() >= LIKELY
                        && item.gain() != null)
                .collect(Collectors.groupingBy(
                        item -> item.pair().name(), Collectors.mapping(Item::candidate, Collectors.toList())));
    }

    List<Product> products() {
        return List.copyOf(products.values());
    }

    Product product(String name) {
        Product product = products.get(name);
        if (product == null) {
            throw new PageRefusal(Cause.UNKNOWN_NAME, name);
        }
        return product;
    }

    @Nullable
    ProductCount count(Product product) {
        return counts.get(product.name());
    }

    @Nullable
    Correction correction(String listing) {
        return corrections.get(listing);
    }

    ProductRow row(Product product) {
        String key = TermKey.of(product.name());
        ProductCount count = count(product);
        List<Candidate> pending = likely.getOrDefault(key, List.of());
        return new ProductRow(
                product.name(),
                product.kind(),
                count == null ? Tally.NONE : count.total(),
                pending.size(),
                now.gains().coverage().counts(key)
                        ? now.gains().coverage().gain(key, pending, now.live().of(key))
                        : null,
                product.listings().stream().anyMatch(listing -> corrections.containsKey(listing.id())));
    }

    long awaitingBuild() {
        return products.values().stream()
                .mapToLong(product -> product.listings().stream()
                        .map(listing -> corrections.get(listing.id()))
                        .filter(correction -> correction != null && !correction.isFollowedBy(product))
                        .count())
                .sum();
    }
}
