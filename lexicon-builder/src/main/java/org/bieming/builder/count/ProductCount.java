package org.bieming.builder.count;

import java.time.YearMonth;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.bieming.builder.input.catalog.Product;
import org.jspecify.annotations.Nullable;

/** The reviews of one product. Only {@link ReviewCounts} changes it, while it counts. */
public final class ProductCount {
    private final Product product;
    private final SortedMap<YearMonth, Tally> months = new TreeMap<>();
    private final Map<String, Long> aliases = new TreeMap<>();
    private Tally undated = Tally.NONE;

    ProductCount(Product product) {
        this.product = product;
    }

    void add(@Nullable YearMonth month, Tally review) {
        if (month == null) {
            undated = undated.plus(review);
        } else {
            months.merge(month, review, Tally::plus);
        }
    }

    void addWonBy(String alias) {
        aliases.merge(alias, 1L, Long::sum);
    }

    public Product product() {
        return product;
    }

    public Tally total() {
        return months.values().stream().reduce(undated, Tally::plus);
    }

    /** The months in which it has a review. */
    public SortedMap<YearMonth, Tally> months() {
        return Collections.unmodifiableSortedMap(months);
    }

    public Tally undated() {
        return undated;
    }

    /** For each alias, the reviews that have it and that the name alone misses. A review may count for several. */
    public Map<String, Long> wonByAlias() {
        return Collections.unmodifiableMap(aliases);
    }
}
