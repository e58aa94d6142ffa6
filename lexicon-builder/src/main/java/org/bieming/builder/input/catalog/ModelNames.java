package org.bieming.builder.input.catalog;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bieming.product.NameReading;
import org.bieming.text.TermKey;

/**
 * Names the model of each row that has no name. A model is known by its first spelling, in a plain notation if any row has that. A row that has only a model's
 * code, or leaves out its series (G7 Play for Moto G7 Play), joins that model if the brand has just one such.
 */
final class ModelNames {
    /** A model's spelling in any notation, with the name of its brand. */
    private record ModelKey(String brand, String model) {}

    private static final Pattern SERIES = Pattern.compile(
            "(?:\\p{IsHan}+ ?|\\p{IsLatin}{3,} )(?=(?<next>[A-Za-z]{1,2}(?=[\\d ])|[A-Za-z]{3,}+(?=.*\\d)))");

    private final Brands brands;
    private final Map<ModelKey, String> names = new HashMap<>();

    /** For a shorter or later spelling, the first spellings that it may stand for. */
    private final Map<ModelKey, Set<ModelKey>> fuller = new HashMap<>();

    ModelNames(List<CatalogRow> rows, Brands brands) {
        this.brands = brands;
        List<CatalogRow> models = rows.stream()
                .filter(row -> !row.model().isEmpty())
                .sorted(Comparator.comparing(
                        row -> ModelNotation.isRoundabout(row.model().get(0))))
                .toList();
        models.stream()
                .filter(row -> !row.name().isEmpty())
                .forEach(row -> names.putIfAbsent(keyOf(row, row.model().get(0)), row.name()));
        for (CatalogRow row : models) {
            String model = row.model().get(0);
            ModelKey key = keyOf(row, model);
            List<String> brand = brands.spellingsOf(row.brand());
            names.putIfAbsent(
                    key, brand.isEmpty() || Spellings.startsWithAny(model, brand) ? model : brand.get(0) + " " + model);
            row.model().stream().skip(1).forEach(other -> mayStandFor(keyOf(row, other), key));
            if (!brand.isEmpty() && !row.title().isEmpty()) {
                mayStandFor(keyOf(row, withoutSeries(ModelNotation.plain(model))), key);
            }
        }
    }

    /** For a row that has a model. */
    String nameOf(CatalogRow row) {
        ModelKey own = keyOf(row, row.model().get(0));
        Set<ModelKey> meant = fuller.getOrDefault(own, Set.of());
        return names.getOrDefault(meant.size() == 1 ? meant.iterator().next() : own, "");
    }

    private void mayStandFor(ModelKey shorter, ModelKey model) {
        if (!shorter.equals(model) && !model.brand.isEmpty()) {
            fuller.computeIfAbsent(shorter, none -> new HashSet<>()).add(model);
        }
    }

    /** Only where a code or a numbered word is left: a bare number or an edition may as well belong to another series. */
    private static String withoutSeries(String model) {
        Matcher series = SERIES.matcher(model);
        return series.lookingAt() && !NameReading.isEdition(TermKey.of(series.group("next")))
                ? model.substring(series.end())
                : model;
    }

    private ModelKey keyOf(CatalogRow row, String model) {
        List<String> brand = brands.spellingsOf(row.brand());
        return new ModelKey(
                brand.isEmpty() ? "" : brand.get(0),
                NameReading.of(ModelNotation.plain(model)).notationKey());
    }
}
