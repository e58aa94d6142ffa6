package org.bieming.builder.mine.shop;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.bieming.builder.input.catalog.Product;
import org.bieming.lexicon.Spelling;
import org.bieming.text.TermKey;

/** The beginnings and the endings of a catalogue's models. People call a model by its ending, as XR for iPhone XR. */
final class ModelParts {
    /** The names of the models that have an ending, by its key. A whole model is an ending too. */
    private final NavigableMap<String, Set<String>> endings = new TreeMap<>();

    /** The same for the beginnings that have no number. */
    private final Map<String, Set<String>> series = new HashMap<>();

    /** By the model's name. */
    private final Map<String, String> brands = new HashMap<>();

    ModelParts(List<Product> products) {
        for (Product product : products) {
            brands.put(product.name(), product.brandName());
            product.model().forEach(model -> add(product.name(), Spelling.of(model)));
        }
    }

    private void add(String name, Spelling model) {
        model.edges().stream().forEach(edge -> {
            String before = model.key().substring(0, edge);
            if (before.chars().noneMatch(Character::isDigit)) {
                series.computeIfAbsent(before, key -> new HashSet<>()).add(name);
            }
            endings.computeIfAbsent(model.key().substring(edge), key -> new HashSet<>())
                    .add(name);
        });
    }

    /** Whether the term ends this model and no other of the catalogue. */
    boolean endsOnly(Product model, String term) {
        return Set.of(model.name()).equals(endings.get(TermKey.of(term)));
    }

    /**
     * Whether the term is as much another model's of the same brand: their series (Pixel), their ending (Air), or, where
     * it does not end this model either, some other part of their name (战66 beside 战66五代).
     */
    boolean fitsSibling(Product model, String term) {
        String key = TermKey.of(term);
        Set<String> ended = endings.getOrDefault(key, Set.of());
        Collection<Set<String>> holders = ended.contains(model.name())
                ? List.of(ended, series.getOrDefault(key, Set.of()))
                : endings.subMap(key, key + Character.MAX_VALUE).values();
        return holders.stream()
                .flatMap(Set::stream)
                .anyMatch(
                        name -> !name.equals(model.name()) && model.brandName().equals(brands.get(name)));
    }
}
