package org.bieming.cli.review;

import org.bieming.builder.count.Tally;
import org.bieming.builder.input.catalog.Product;
import org.jspecify.annotations.Nullable;

/**
 * A product in figures.
 *
 * @param reviews all zero where the page has no crawls
 * @param likely how many of its pending candidates are likely
 * @param toWin the reviews that accepting all of those would add; null where nobody has counted
 * @param corrected whether the user has corrected any of its listings
 */
record ProductRow(String name, Product.Kind kind, Tally reviews, int likely, @Nullable Long toWin, boolean corrected) {
    long toWinOrZero() {
        return toWin == null ? 0 : toWin;
    }
}
