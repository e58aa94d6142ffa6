package org.bieming.builder.mine.shop;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.bieming.builder.input.catalog.Product;
import org.bieming.lexicon.Spelling;
import org.bieming.product.NameReading;
import org.bieming.text.English;
import org.bieming.text.Folding;
import org.bieming.text.TermKey;

/** The beginnings and the endings of a catalogue's models. People call a model by its ending, as XR for iPhone XR. */
final class ModelParts {
    private static final Pattern WORD = Pattern.compile("\\p{L}{3,}");

    private static final Pattern CODE =
            Pattern.compile("(?<![A-Za-z\\d])[A-Za-z]{1,2}\\d{1,3}[A-Za-z]?(?![A-Za-z\\d])");

    /** For a key. */
    private static final Pattern GENERATION = Pattern.compile("\\d+(st|nd|rd|th)(gen|generation)?|第?[\\d一二三四五六七八九十]+代");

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

    /** Why a term cannot name this model by itself, whatever its score. */
    Optional<String> objectionTo(Product model, String term) {
        if (fitsSibling(model, term) || inflectsSiblingsWord(model, term)) {
            return Optional.of("Another model of the brand has it in its name");
        }
        if (lacksCode(model, term)) {
            return Optional.of("Its model number or suffix conflicts with the name's");
        }
        if (isOnlyVariant(model, term)) {
            return Optional.of("It names an edition or a feature, which other models may have");
        }
        return isPhrase(model, term) ? Optional.of("It behaves like an ordinary word") : Optional.empty();
    }

    /** Whether the term ends this model and no other of the catalogue. */
    boolean endsOnly(Product model, String term) {
        return Set.of(model.name()).equals(endings.get(TermKey.of(term)));
    }

    /**
     * Whether the term is as much another model's of the same brand: their series (Pixel), their ending (Air), or some other
     * part of their name, unless it is this model's own code (战66 beside 战66五代 is theirs too, but G7 beside G7 Play is not).
     */
    private boolean fitsSibling(Product model, String term) {
        String key = TermKey.of(term);
        Set<String> ended = endings.getOrDefault(key, Set.of());
        Collection<Set<String>> holders =
                ended.contains(model.name()) && !WORD.matcher(term).matches()
                        ? List.of(ended, series.getOrDefault(key, Set.of()))
                        : endings.subMap(key, key + Character.MAX_VALUE).values();
        return holders.stream()
                .flatMap(Set::stream)
                .anyMatch(
                        name -> !name.equals(model.name()) && model.brandName().equals(brands.get(name)));
    }

    /** A series in the plural is still the series. */
    private boolean inflectsSiblingsWord(Product model, String term) {
        String key = TermKey.of(term);
        return English.isLetters(key) && English.inflections(key).stream().anyMatch(form -> fitsSibling(model, form));
    }

    /** Whether a term in Latin letters has only part of the model's code, or another: Z1 for XZ1, and G5 for G5S Plus. */
    private static boolean lacksCode(Product model, String term) {
        String key = TermKey.of(term);
        return key.matches("\\p{ASCII}+")
                && model.model().stream()
                        .map(CODE::matcher)
                        .allMatch(code -> code.find() && !key.contains(TermKey.of(code.group())));
    }

    /** Whether the term is a generation, or only what follows the model's number: the PureView of 9 PureView. */
    private static boolean isOnlyVariant(Product model, String term) {
        String key = TermKey.of(term);
        return GENERATION.matcher(key).matches()
                || model.model().stream()
                        .map(NameReading::of)
                        .anyMatch(name -> !name.numbers().isEmpty()
                                && String.join("", name.variant()).endsWith(key));
    }

    /** Whether reviewers mostly open it with a small word or letter that the catalogue does not set apart: "a 2" for A2. */
    private static boolean isPhrase(Product model, String term) {
        String opening = term.substring(0, term.indexOf(' ') + 1);
        return (opening.matches("[a-z] ") || English.isFunctionWord(opening.strip()))
                && model.model().stream()
                        .noneMatch(spelling -> Folding.fold(spelling).contains(opening));
    }
}
