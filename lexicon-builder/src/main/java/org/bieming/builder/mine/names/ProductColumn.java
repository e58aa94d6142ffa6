package org.bieming.builder.mine.names;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.text.TermKey;

/** Takes names from what the crawls say that their documents are about. */
public final class ProductColumn {
    private static final int MOST_NAMES = 10_000;

    /** A number, a long code with a digit in it, or a long number after a few letters. */
    private static final Pattern LISTING_ID =
            Pattern.compile("\\d+|(?=.*\\d)[A-Z\\d_-]{8,}|[\\da-f-]{16,}|\\p{Alpha}{1,4}[-_]?\\d{5,}");

    private ProductColumn() {}

    /** The commonest first. There are none if the column is mostly ids, which only a catalogue can explain. */
    public static List<String> namesIn(Documents documents) {
        Map<String, Integer> counts = new TreeMap<>();
        documents.forEach(document -> counts.merge(document.product(), 1, Integer::sum));
        Set<String> seen = new HashSet<>(Set.of(""));
        List<String> products = counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .filter(product -> product.length() <= Catalog.LONGEST_NAME && seen.add(TermKey.of(product)))
                .limit(MOST_NAMES)
                .toList();
        return products.stream().filter(LISTING_ID.asMatchPredicate()).count() * 2 > products.size()
                ? List.of()
                : products;
    }
}
