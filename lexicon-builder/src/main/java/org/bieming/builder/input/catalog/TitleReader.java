package org.bieming.builder.input.catalog;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bieming.builder.input.title.Tagger;
import org.bieming.builder.input.title.Tags;
import org.bieming.text.TermKey;

/**
 * Fills in, from their titles, the cells that a catalogue's rows leave empty. A row with a name has been settled, so
 * its empty cells stay empty.
 *
 * @param tagger asked for only if there is a title to read
 */
record TitleReader(Supplier<Tagger> tagger) {
    List<CatalogRow> complete(List<CatalogRow> rows) {
        return withoutOutdatedNames(rows, fill(rows));
    }

    private List<CatalogRow> fill(List<CatalogRow> rows) {
        if (rows.stream().noneMatch(TitleReader::isOpen)) {
            return rows;
        }
        List<Tags> tags = tagger.get()
                .tag(
                        rows.stream().map(CatalogRow::title).toList(),
                        rows.stream().map(CatalogRow::brand).toList());
        return IntStream.range(0, rows.size())
                .mapToObj(i -> isOpen(rows.get(i)) ? filled(rows.get(i), tags.get(i)) : rows.get(i))
                .toList();
    }

    /**
     * Who corrects a brand or a model in the printed table seldom corrects the name beside it. Reading the titles again
     * shows which cell was changed: a name that is still the guessed one, beside cells that are not, gives way to them.
     */
    private List<CatalogRow> withoutOutdatedNames(List<CatalogRow> written, List<CatalogRow> rows) {
        if (written.stream().noneMatch(TitleReader::isSettled)) {
            return rows;
        }
        List<CatalogRow> listings = written.stream()
                .map(row -> row.title().isEmpty() ? row : CatalogRow.ofListing(row.id(), row.title()))
                .toList();
        List<CatalogRow> guesses = Grouping.of(fill(listings)).rows();
        return IntStream.range(0, rows.size())
                .mapToObj(i ->
                        isOutdated(rows.get(i), guesses.get(i)) ? rows.get(i).withName("") : rows.get(i))
                .toList();
    }

    private static boolean isOutdated(CatalogRow row, CatalogRow guess) {
        boolean corrected = !leadingKey(row.brand()).equals(leadingKey(guess.brand()))
                || !leadingKey(row.model()).equals(leadingKey(guess.model()));
        boolean guessed = row.name().equals(guess.name()) || row.name().equals(row.title());
        return isSettled(row) && guessed && corrected;
    }

    private static String leadingKey(List<String> spellings) {
        return spellings.isEmpty() ? "" : TermKey.of(spellings.get(0));
    }

    private static boolean isOpen(CatalogRow row) {
        return row.name().isEmpty() && !row.title().isEmpty();
    }

    private static boolean isSettled(CatalogRow row) {
        return !row.name().isEmpty() && !row.title().isEmpty();
    }

    private static CatalogRow filled(CatalogRow row, Tags tags) {
        return new CatalogRow(
                row.id(),
                row.title(),
                row.brand().isEmpty() ? tags.brand() : row.brand(),
                row.model().isEmpty() ? tags.model() : row.model(),
                row.type().isEmpty() ? tags.type() : row.type(),
                "");
    }
}
