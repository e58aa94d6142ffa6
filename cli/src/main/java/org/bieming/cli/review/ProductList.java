package org.bieming.cli.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.bieming.builder.input.catalog.Product;
import org.bieming.text.TermKey;

/**
 * The catalogue by brand. A product without one stands alone.
 *
 * @param total how many groups pass the filter
 * @param awaitingBuild how many corrected listings no build has followed yet
 */
record ProductList(List<Group> groups, int total, long awaitingBuild) {
    /** The largest first. */
    enum Order {
        TO_WIN(ProductRow::toWinOrZero),
        REVIEWS(row -> row.reviews().withAliases()),
        WON(row -> row.reviews().withAliases() - row.reviews().byName());

        @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
        private final ToLongFunction<ProductRow> figure;

        Order(ToLongFunction<ProductRow> figure) {
            this.figure = figure;
        }

        Comparator<ProductRow> ofRows() {
            return Comparator.comparingLong(figure)
                    .thenComparingLong(row -> row.reviews().withAliases())
                    .thenComparingLong(row -> row.reviews().listed())
                    .reversed();
        }

        /** A brand stands where the first of it and its models would. */
        Comparator<Group> ofGroups() {
            return Comparator.comparing(
                    group -> Stream.concat(Stream.of(group.head), group.models.stream())
                            .min(ofRows())
                            .orElseThrow(),
                    ofRows());
        }
    }

    /** A brand, with those of its models that pass the filter. */
    record Group(ProductRow head, List<ProductRow> models) {}

    /** @param text part of a name, a brand, or a listing's title or id */
    static ProductList of(String text, Order order, int limit, ProductFigures figures) {
        String key = TermKey.of(text);
        Map<String, List<Product>> byBrand = new LinkedHashMap<>();
        for (Product product : figures.products()) {
            if (holds(product, key)) {
                byBrand.computeIfAbsent(
                                product.brand().isEmpty() ? product.name() : product.brandName(),
                                brand -> new ArrayList<>())
                        .add(product);
            }
        }
        List<Group> groups = new ArrayList<>();
        byBrand.forEach((brand, products) -> groups.add(new Group(
                figures.row(figures.product(brand)),
                products.stream()
                        .filter(product -> !product.name().equals(brand))
                        .map(figures::row)
                        .sorted(order.ofRows())
                        .toList())));
        groups.sort(order.ofGroups());
        return new ProductList(
                groups.subList(0, Math.min(limit, groups.size())), groups.size(), figures.awaitingBuild());
    }

    private static boolean holds(Product product, String key) {
        return key.isEmpty()
                || Stream.of(
                                Stream.of(product.name()),
                                product.brand().stream(),
                                product.listings().stream()
                                        .flatMap(listing -> Stream.of(listing.id(), listing.title())))
                        .flatMap(texts -> texts)
                        .anyMatch(text -> TermKey.of(text).contains(key));
    }
}
