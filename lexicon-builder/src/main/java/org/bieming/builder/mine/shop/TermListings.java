package org.bieming.builder.mine.shop;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bieming.builder.corpus.pass.Pass;
import org.bieming.builder.corpus.sample.SearchedSpellings;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.lexicon.Matcher;

/**
 * Counts, for the key of each term, the reviews of each product that use it. A term does not count inside a longer one.
 * Products go by their names, and {@link #ANY} has all their reviews.
 */
record TermListings(ProductIndex products, SearchedSpellings terms)
        implements Pass<HashMap<String, Map<String, Long>>> {
    static final String ANY = "";

    @Override
    public HashMap<String, Map<String, Long>> over(Documents part) {
        SearchedSpellings.Finder finder = terms.finder();
        HashMap<String, Map<String, Long>> counts = new HashMap<>();
        part.forEach(review -> {
            Product product = products.find(review.product());
            if (product != null) {
                Stream<String> used = Stream.of(review.title(), review.text())
                        .map(text -> Matcher.longest(finder.in(text)))
                        .flatMap(List::stream)
                        .map(match -> match.entry().key());
                Stream.concat(Stream.of(ANY), used.distinct()).forEach(key -> add(key, product.name(), 1, counts));
            }
        });
        return counts;
    }

    private static void add(String key, String product, long reviews, Map<String, Map<String, Long>> counts) {
        counts.computeIfAbsent(key, term -> new HashMap<>()).merge(product, reviews, Long::sum);
    }

    @Override
    public HashMap<String, Map<String, Long>> merge(
            HashMap<String, Map<String, Long>> one, HashMap<String, Map<String, Long>> other) {
        other.forEach((key, byProduct) -> byProduct.forEach((product, reviews) -> add(key, product, reviews, one)));
        return one;
    }
}
