package org.bieming.builder.mine.shop;

import java.util.HashMap;
import org.bieming.builder.corpus.pass.Pass;
import org.bieming.builder.input.crawl.Documents;

/** Counts the reviews for each product value of the crawls. That of a review which hangs on nothing is empty. */
public record ListingCount() implements Pass<HashMap<String, Long>> {
    @Override
    public HashMap<String, Long> over(Documents part) {
        HashMap<String, Long> counts = new HashMap<>();
        part.forEach(review -> counts.merge(review.product(), 1L, Long::sum));
        return counts;
    }

    @Override
    public HashMap<String, Long> merge(HashMap<String, Long> one, HashMap<String, Long> other) {
        other.forEach((listing, reviews) -> one.merge(listing, reviews, Long::sum));
        return one;
    }
}
