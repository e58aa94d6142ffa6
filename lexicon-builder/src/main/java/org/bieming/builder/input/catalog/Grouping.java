package org.bieming.builder.input.catalog;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.bieming.builder.input.catalog.Product.Kind;
import org.bieming.text.TermKey;

/** Groups a catalogue's rows into products: by the name where a row has one, and else by brand and model. */
final class Grouping {
    private final Brands brands;

    private final ModelNames models;

    private Grouping(List<CatalogRow> rows) {
        brands = new Brands(rows.stream().map(CatalogRow::brand).toList());
        models = new ModelNames(rows, brands);
    }

    static Catalog of(List<CatalogRow> rows) {
        return new Grouping(rows).group(rows);
    }

    private Catalog group(List<CatalogRow> rows) {
        Map<String, List<CatalogRow>> groups = new LinkedHashMap<>();
        List<CatalogRow> named = new ArrayList<>();
        for (CatalogRow row : rows) {
            String name = nameOf(row);
            List<CatalogRow> group = groups.computeIfAbsent(TermKey.of(name), key -> new ArrayList<>(1));
            group.add(row.withName(group.isEmpty() ? name : group.get(0).name()));
            named.add(group.get(group.size() - 1));
        }
        Map<String, Product> products = new LinkedHashMap<>();
        groups.forEach((key, group) -> {
            Product product = productOf(group);
            if (!product.brand().isEmpty()) {
                products.computeIfAbsent(
                        TermKey.of(product.brandName()),
                        brand -> new Product(
                                Kind.BRAND, product.brandName(), product.brand(), List.of(), List.of(), List.of()));
            }
            products.put(key, product);
        });
        return new Catalog(named, List.copyOf(products.values()));
    }

    private String nameOf(CatalogRow row) {
        String unnamed = row.model().isEmpty() ? row.title() : models.nameOf(row);
        String name = row.name().isEmpty() ? unnamed : row.name();
        List<String> brand = name.isEmpty() ? brands.spellingsOf(row.brand()) : brands.spellingsOf(name);
        return brand.isEmpty() ? name : brand.get(0);
    }

    private Product productOf(List<CatalogRow> group) {
        CatalogRow first = group.get(0);
        List<String> brand = brands.spellingsOf(spellings(group, CatalogRow::brand));
        List<String> model = spellings(group, CatalogRow::model);
        List<Listing> listings = group.stream()
                .filter(row -> !row.listingId().isEmpty())
                .map(row -> new Listing(row.listingId(), row.title().isEmpty() ? row.name() : row.title()))
                .distinct()
                .toList();
        List<String> type = spellings(group, CatalogRow::type);
        List<String> named = brands.spellingsOf(first.name());
        if (!named.isEmpty()) {
            return new Product(Kind.BRAND, first.name(), named, List.of(), type, listings);
        }
        boolean unread = first.name().equals(first.title()) && !Catalog.isAsShortAsName(first.title());
        Kind kind = !model.isEmpty() ? Kind.MODEL : unread ? Kind.UNREAD : Kind.NAME;
        return new Product(kind, first.name(), brand, model, type, listings);
    }

    private static List<String> spellings(List<CatalogRow> group, Function<CatalogRow, List<String>> cell) {
        return Spellings.commonestFirst(
                group.stream().flatMap(row -> cell.apply(row).stream()).toList());
    }
}
