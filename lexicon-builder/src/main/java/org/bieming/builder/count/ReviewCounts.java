package org.bieming.builder.count;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.input.crawl.Duplicates;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.Lexicon;
import org.bieming.plan.NameScanner;
import org.bieming.plan.NameScanner.Use;
import org.bieming.text.TermKey;

/** Counts each product's reviews as Solr would find them in their title, their text and their product's name. */
public final class ReviewCounts {
    /** By the key of the product's name. */
    private final Map<String, ProductCount> counts = new LinkedHashMap<>();

    private final ProductIndex index;
    private final NameScanner scanner;
    private final LongSet ids = new LongOpenHashSet();
    private final Map<String, Long> listings = new HashMap<>();

    private ReviewCounts(Lexicon lexicon, List<Product> products) {
        index = new ProductIndex(products);
        scanner = new NameScanner(lexicon);
        products.forEach(product -> counts.put(TermKey.of(product.name()), new ProductCount(product)));
        lexicon.names()
                .forEach(name -> counts.putIfAbsent(name.key(), new ProductCount(Product.named(name.spelling()))));
    }

    /** A count for each product in the order given, and then for each name that only rules and decisions added. */
    public static List<ProductCount> of(Lexicon lexicon, List<Product> products, Documents reviews, Progress progress) {
        ReviewCounts counting = new ReviewCounts(lexicon, products);
        reviews.forEach(counting::add);
        counting.index.noteUnknown(counting.listings, progress);
        return List.copyOf(counting.counts.values());
    }

    private void add(Document review) {
        // A review that comes twice has one id, and so is one document in Solr.
        if (!ids.add(Duplicates.fingerprint(review.id()))) {
            return;
        }
        listings.merge(review.product(), 1L, Long::sum);
        Product product = index.find(review.product());
        List<String> listed =
                product == null ? List.of() : List.of(TermKey.of(product.name()), TermKey.of(product.brandName()));
        Map<String, List<Use>> uses = new HashMap<>();
        listed.forEach(key -> uses.put(key, new ArrayList<>()));
        for (Use use : scanner.scan(review.title(), review.text(), index.searchedName(review.product()))) {
            uses.computeIfAbsent(use.name().key(), key -> new ArrayList<>()).add(use);
        }
        uses.forEach((key, own) -> {
            ProductCount count = counts.get(key);
            if (count != null) {
                add(review, listed.contains(key), own, count);
            }
        });
    }

    private static void add(Document review, boolean listed, List<Use> uses, ProductCount count) {
        boolean byName = uses.stream().anyMatch(Use::isTyped);
        count.add(
                review.date() == null ? null : YearMonth.from(review.date()),
                new Tally(listed ? 1 : 0, byName ? 1 : 0, uses.isEmpty() ? 0 : 1));
        if (!byName) {
            uses.stream().map(use -> use.through().spelling()).distinct().forEach(count::addWonBy);
        }
    }
}
