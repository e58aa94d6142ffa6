package org.bieming.builder.input.catalog;

import static org.bieming.builder.input.crawl.ReadCounts.count;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.bieming.BadInputException;
import org.bieming.builder.input.crawl.Cleaner;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.input.title.Tagger;
import org.bieming.builder.input.title.TaggerFile;
import org.bieming.builder.work.Progress;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/**
 * The products whose other names are wanted. It is read from one name a line, or from a table with a name column, with
 * brand and model columns, or with listing ids and titles. Of two spellings of one name, the first is kept.
 *
 * @param rows the file's rows, with what was read from their titles and the names of their products
 * @param products in the file's order, each brand before its first model
 */
public record Catalog(List<CatalogRow> rows, List<Product> products) {
    /** Longer than any name that people type or write. */
    public static final int LONGEST_NAME = 200;

    public static final Catalog EMPTY = new Catalog(List.of(), List.of());

    /** In columns, of which a Chinese character fills two. Few names are wider, and few titles narrower. */
    private static final int USUAL_NAME_WIDTH = 32;

    public Catalog {
        rows = List.copyOf(rows);
        products = List.copyOf(products);
    }

    public static Catalog read(Path file) {
        return read(file, null, Progress.SILENT);
    }

    public static Catalog read(Path file, @Nullable String encoding, Progress progress) {
        Catalog catalog = of(CatalogFile.read(file, encoding, progress));
        if (catalog.rows.stream().anyMatch(row -> !row.title().isEmpty())) {
            progress.note(catalog.summary());
        }
        return catalog;
    }

    /** Reads the titles of the rows that have no name, and groups the rows into products. */
    public static Catalog of(List<CatalogRow> rows) {
        return Grouping.of(new TitleReader(TaggerFile::bundled).complete(rows));
    }

    /** The same with another tagger than the bundled one. */
    public static Catalog of(List<CatalogRow> rows, Tagger tagger) {
        return Grouping.of(new TitleReader(() -> tagger).complete(rows));
    }

    /** The same listings, grouped again after these corrections, which are by their ids. */
    public Catalog corrected(Map<String, Correction> corrections, Progress progress) {
        List<List<String>> otherBrands = rows.stream()
                .filter(row -> !corrections.containsKey(row.listingId()))
                .map(CatalogRow::brand)
                .toList();
        if (otherBrands.size() == rows.size()) {
            return this;
        }
        progress.note("Took the brand and model of " + count(rows.size() - otherBrands.size(), "listing")
                + " from your corrections.");
        Brands known = new Brands(otherBrands);
        return Grouping.of(rows.stream()
                .map(row -> {
                    Correction correction = corrections.get(row.listingId());
                    return correction == null ? row : correction.appliedTo(row, known);
                })
                .toList());
    }

    /** The names that people may write: those of brands and models, and no title that was left unread. */
    public List<String> names() {
        return Product.namesOf(products);
    }

    /** Writes the rows as a table that is itself a catalogue. */
    public void write(Writer out) throws IOException {
        Tsv.writeUnquoted(
                out,
                List.of("id", "title", "brand", "model", "type", "name"),
                rows.stream()
                        .map(row -> List.of(
                                row.id(),
                                row.title(),
                                String.join("|", row.brand()),
                                String.join("|", row.model()),
                                String.join("|", row.type()),
                                row.name())));
    }

    private String summary() {
        long unread = rows.stream()
                .filter(row -> row.model().isEmpty() && row.name().equals(row.title()))
                .count();
        return "Read " + count(rows.size(), "listing") + ": " + count(countOf(Product.Kind.BRAND), "brand") + " and "
                + count(countOf(Product.Kind.MODEL), "model") + "."
                + (unread == 0
                        ? ""
                        : " Found no model in " + count(unread, "title") + "; each is a product of its own.");
    }

    private long countOf(Product.Kind kind) {
        return products.stream().filter(product -> product.kind() == kind).count();
    }

    /** A name as it is stored: on one line, without control characters or spaces around it. */
    public static String tidy(String name) {
        return Cleaner.name(name);
    }

    /** Says so if a name is all punctuation, and refuses one that is too long. */
    public static boolean isSearchable(String name, String place, Progress progress) {
        if (name.length() > LONGEST_NAME) {
            throw new BadInputException(place + ": a name is longer than the limit of " + LONGEST_NAME
                    + " characters. Is this the right file?");
        }
        boolean searchable = !TermKey.of(name).isEmpty();
        if (!searchable && !name.isEmpty()) {
            progress.note(place + ": skipped \"" + name + "\", which has nothing to search for.");
        }
        return searchable;
    }

    static boolean isAsShortAsName(String text) {
        return text.codePoints().map(c -> Character.isIdeographic(c) ? 2 : 1).sum() <= USUAL_NAME_WIDTH;
    }
}
