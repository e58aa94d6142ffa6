package org.bieming.builder.train.title;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.bieming.BadInputException;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.catalog.CatalogRow;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.input.title.Tagger;
import org.bieming.text.TermKey;

/**
 * A catalogue with its answers: a table with the columns id, title and brand, and any of model, code and type.
 * An empty cell says that the title has none, and a missing column says nothing.
 */
public record LabelledTitles(String name, List<Labelled> titles) {
    /** One title with its answers. */
    record Labelled(Tsv.Entry row) {
        String title() {
            return row.get("title");
        }

        boolean answers(String column) {
            return row.header().contains(column);
        }

        List<String> answer(String column) {
            return Arrays.stream(row.get(column).split("\\|"))
                    .filter(spelling -> !spelling.isBlank())
                    .toList();
        }
    }

    /** F1 over the titles. A cell is right if it shares a spelling with the answer. */
    public record TitleFigures(double brand, double model) {
        public String toJson() {
            return String.format(Locale.ROOT, "{\"brand_f1\": %.3f, \"model_f1\": %.3f}", brand, model);
        }
    }

    public static LabelledTitles read(Path file) {
        List<Tsv.Entry> rows = Tsv.read(file, null, "id", "title", "brand");
        if (rows.isEmpty()) {
            throw new BadInputException(file + " holds no titles.");
        }
        return new LabelledTitles(
                String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""),
                rows.stream().map(Labelled::new).toList());
    }

    /** What a tagger makes of the ids and titles alone. */
    public Catalog readBy(Tagger tagger) {
        return Catalog.of(
                titles.stream()
                        .map(one -> CatalogRow.ofListing(one.row.get("id"), one.title()))
                        .toList(),
                tagger);
    }

    /** Where the table has no models, its codes are taken for them. */
    public TitleFigures figuresOf(Catalog read) {
        return new TitleFigures(
                f1(read, CatalogRow::brand, "brand"),
                f1(read, CatalogRow::model, titles.get(0).answers("model") ? "model" : "code"));
    }

    private double f1(Catalog read, Function<CatalogRow, List<String>> cell, String column) {
        int right = 0;
        int filled = 0;
        for (int i = 0; i < titles.size(); i++) {
            List<String> given = cell.apply(read.rows().get(i));
            List<String> answer =
                    titles.get(i).answer(column).stream().map(TermKey::of).toList();
            right += given.stream().map(TermKey::of).anyMatch(answer::contains) ? 1 : 0;
            filled += (given.isEmpty() ? 0 : 1) + (answer.isEmpty() ? 0 : 1);
        }
        return filled == 0 ? 1 : 2.0 * right / filled;
    }
}
