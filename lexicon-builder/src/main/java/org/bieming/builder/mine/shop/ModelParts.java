package org.bieming.builder.mine.shop;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bieming.builder.input.catalog.Product;
import org.bieming.lexicon.Spelling;
import org.bieming.text.TermKey;

/** The beginnings and the endings of a catalogue's models. People call a model by its ending, as XR for iPhone XR. */
final class ModelParts {
    /** The names of the models that have a part, by their brand and the part's key. */
    private final Map<List<String>, Set<String>> series = new HashMap<>();

    private final Map<List<String>, Set<String>> endings = new HashMap<>();

    /** The same for the endings of all brands together, by the key. */
    private final Map<String, Set<String>> allEndings = new HashMap<>();

    ModelParts(List<Product> products) {
        products.forEach(product -> product.model().forEach(model -> add(product, Spelling.of(model))));
    }

    private void add(Product product, Spelling model) {
        model.edges().stream().forEach(edge -> {
            String before = model.key().substring(0, edge);
            String after = model.key().substring(edge);
            if (before.chars().noneMatch(Character::isDigit)) {
                note(List.of(product.brandName(), before), product, series);
            }
            note(List.of(product.brandName(), after), product, endings);
            note(after, product, allEndings);
        });
    }

    private static <K> void note(K part, Product product, Map<K, Set<String>> names) {
        names.computeIfAbsent(part, key -> new HashSet<>()).add(product.name());
    }

    /** Whether the term ends this model and no other of the catalogue. */
    boolean endsOnly(Product model, String term) {
        return Set.of(model.name()).equals(allEndings.get(TermKey.of(term)));
    }

    /** Whether the term is as much another model's of the same brand: their series (Pixel), or their ending (Air). */
    boolean fitsSibling(Product model, String term) {
        List<String> part = List.of(model.brandName(), TermKey.of(term));
        return hasOther(series.getOrDefault(part, Set.of()), model)
                || hasOther(endings.getOrDefault(part, Set.of()), model);
    }

    private static boolean hasOther(Set<String> names, Product model) {
        return names.stream().anyMatch(name -> !name.equals(model.name()));
    }
}
