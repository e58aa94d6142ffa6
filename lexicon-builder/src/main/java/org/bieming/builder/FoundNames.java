package org.bieming.builder;

import java.util.List;
import org.bieming.BadInputException;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.input.crawl.ReadCounts;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.names.NameFinder;
import org.bieming.builder.mine.names.ProductColumn;
import org.bieming.builder.mine.neighbour.SynonymTable;
import org.bieming.builder.work.Progress;
import org.bieming.product.NameReading;
import org.bieming.product.Nesting;

/**
 * The names that a build takes from the crawls when it has no catalogue. Nobody has vouched for them.
 *
 * @param suggested whether they were guessed from the text, and so may be ordinary words. Otherwise the crawls have a
 *     column of product names
 */
record FoundNames(List<String> names, boolean suggested) {
    private static final int SUGGESTED_NAMES = 50;

    static FoundNames in(Documents documents, int threads, long seed, Progress progress) {
        List<String> products = ProductColumn.namesIn(documents);
        if (!products.isEmpty()) {
            progress.note("No --catalog: took " + ReadCounts.count(products.size(), "name")
                    + " from the product column. Every alias waits for review.");
            return new FoundNames(products, false);
        }
        List<String> names = harmless(
                NameFinder.suggest(PreparedCrawl.of(documents, List.of(), threads, seed, progress), SUGGESTED_NAMES)
                        .stream()
                        .map(suggestion -> suggestion.term().spelling())
                        .toList());
        if (names.isEmpty()) {
            throw new BadInputException(
                    "the crawls have no column of product names, and too little text to find names in. Give the names with --catalog.");
        }
        progress.note("No --catalog: took " + ReadCounts.count(names.size(), "name")
                + " that `bieming names` suggests. Every alias waits for review.");
        return new FoundNames(names, true);
    }

    /** A guess must cost no search a hit: as a name, 泡面 would lose its synonyms, and Steel would not find Stainless Steel. */
    static List<String> harmless(List<String> guesses) {
        return guesses.stream()
                .filter(SynonymTable.commonNouns().negate())
                .filter(guess ->
                        guesses.stream().map(NameReading.of(guess)::nestingIn).noneMatch(Nesting.SHIELD::equals))
                .toList();
    }

    List<Product> products() {
        return names.stream().map(Product::named).toList();
    }

    /** Such names may be one another's aliases, or lack their rivals, so nothing is accepted. Nor is a guess shielded. */
    Findings forReviewOnly(Findings findings) {
        return findings.with(
                findings.candidates().stream()
                        .map(found -> found.status() == Status.ACCEPTED ? found.withStatus(Status.PENDING) : found)
                        .toList(),
                findings.relations().stream()
                        .filter(relation -> !suggested || relation.kind() != Relation.Kind.SHIELD)
                        .toList());
    }
}
