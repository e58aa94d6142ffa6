package org.bieming.cli.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.bieming.builder.count.ProductCount;
import org.bieming.builder.count.Tally;
import org.bieming.builder.input.catalog.Correction;
import org.bieming.builder.input.catalog.Listing;
import org.bieming.builder.input.catalog.Product;
import org.jspecify.annotations.Nullable;

/**
 * One product in full.
 *
 * @param months those in which it has a review, in order
 * @param aliases those that win it reviews, the best first
 * @param listings for a brand, those of its models too
 */
record ProductDetail(ProductRow row, Reading reading, List<Month> months, List<Won> aliases, List<Listed> listings) {
    /** A brand and a model, each with its spellings joined by a bar. */
    record Reading(String brand, String model) {
        static Reading of(List<String> brand, List<String> model) {
            return new Reading(String.join("|", brand), String.join("|", model));
        }
    }

    /** The month is written 2024-03. */
    record Month(String month, Tally reviews) {}

    record Won(String alias, long reviews) {}

    /**
     * A listing, as the last build took it.
     *
     * @param followed whether that build followed the user's correction
     */
    record Listed(String id, String title, Reading reading, @Nullable Reading correction, boolean followed) {}

    static ProductDetail of(String name, ProductFigures figures) {
        Product product = figures.product(name);
        ProductCount count = figures.count(product);
        List<Month> months = new ArrayList<>();
        List<Won> aliases = new ArrayList<>();
        if (count != null) {
            count.months().forEach((month, reviews) -> months.add(new Month(month.toString(), reviews)));
            count.wonByAlias().forEach((alias, reviews) -> aliases.add(new Won(alias, reviews)));
            aliases.sort(Comparator.comparingLong(Won::reviews).reversed());
        }
        List<Listed> listings = figures.products().stream()
                .filter(owner -> owner.name().equals(name) || owner.brandName().equals(name))
                .flatMap(owner -> owner.listings().stream()
                        .map(listing -> listed(listing, owner, figures.correction(listing.id()))))
                .toList();
        return new ProductDetail(
                figures.row(product), Reading.of(product.brand(), product.model()), months, aliases, listings);
    }

    private static Listed listed(Listing listing, Product product, @Nullable Correction correction) {
        return new Listed(
                listing.id(),
                listing.title(),
                Reading.of(product.brand(), product.model()),
                correction == null ? null : Reading.of(correction.brand(), correction.model()),
                correction != null && correction.isFollowedBy(product));
    }
}
