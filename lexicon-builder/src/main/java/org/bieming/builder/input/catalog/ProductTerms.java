package org.bieming.builder.input.catalog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.text.TermKey;

/**
 * What a catalogue itself says its products are called, beside their names: HP for 惠普, 游匣G15 for 戴尔 游匣G15, and G15
 * after the brand.
 */
public final class ProductTerms {
    /** By the product's name, as is {@link #aliases}. */
    private final Map<String, List<String>> models = new HashMap<>();

    private final Map<String, List<String>> aliases = new HashMap<>();

    /** How many products have an alias, by its key. */
    private final Map<String, Integer> owners = new HashMap<>();

    public ProductTerms(List<Product> products) {
        Set<String> brandsAndNames = products.stream()
                .flatMap(product -> Stream.concat(Stream.of(product.name()), product.brand().stream()))
                .map(TermKey::of)
                .collect(Collectors.toSet());
        Set<String> standingAlone = new HashSet<>();
        products.stream()
                .filter(product -> product.kind() == Product.Kind.MODEL)
                .collect(Collectors.groupingBy(Product::brandName))
                .values()
                .forEach(siblings -> readSiblings(siblings, standingAlone));
        standingAlone.removeAll(brandsAndNames);
        for (Product product : products) {
            Stream<String> spellings = product.kind() == Product.Kind.BRAND
                    ? product.brand().stream()
                    : modelsOf(product).stream().filter(model -> standingAlone.contains(TermKey.of(model)));
            List<String> own = spellings
                    .filter(spelling -> !TermKey.of(spelling).equals(TermKey.of(product.name())))
                    .toList();
            aliases.put(product.name(), own);
            own.forEach(alias -> owners.merge(TermKey.of(alias), 1, Integer::sum));
        }
    }

    /** Whether a word is a series, and whether a code is one model's alone, shows among the models of one brand. */
    private void readSiblings(List<Product> siblings, Set<String> standingAlone) {
        Map<Product, List<BareModel>> bare = new HashMap<>();
        Map<String, Set<String>> namesBySeries = new HashMap<>();
        Map<String, Set<String>> namesBySpelling = new HashMap<>();
        for (Product product : siblings) {
            List<BareModel> own = product.model().stream()
                    .flatMap(spelling ->
                            Stream.of(spelling, ModelNotation.plain(spelling)).distinct())
                    .map(spelling -> BareModel.of(spelling, product.brand()))
                    .toList();
            bare.put(product, own);
            for (BareModel model : own) {
                note(model.series(), product, namesBySeries);
                note(model.spelling(), product, namesBySpelling);
                note(model.code(), product, namesBySpelling);
            }
        }
        bare.forEach((product, own) -> {
            List<String> spellings = new ArrayList<>();
            for (BareModel model : own) {
                spellings.add(model.spelling());
                if (model.standsAlone(isShared(model.series(), namesBySeries))) {
                    standingAlone.add(TermKey.of(model.spelling()));
                }
            }
            own.stream()
                    .map(BareModel::code)
                    .filter(code -> !code.isEmpty() && !isShared(code, namesBySpelling))
                    .forEach(spellings::add);
            models.put(product.name(), Spellings.commonestFirst(spellings));
        });
    }

    private static void note(String spelling, Product product, Map<String, Set<String>> names) {
        names.computeIfAbsent(TermKey.of(spelling), key -> new HashSet<>()).add(product.name());
    }

    private static boolean isShared(String spelling, Map<String, Set<String>> names) {
        return names.getOrDefault(TermKey.of(spelling), Set.of()).size() > 1;
    }

    /** What means a model after any name of its brand: its spellings, and then their codes without the series. */
    public List<String> modelsOf(Product product) {
        return models.getOrDefault(product.name(), List.of());
    }

    /** What means it wherever it stands: a brand's other spellings, and those of a model that need no brand. */
    public List<String> aliasesOf(Product product) {
        return aliases.getOrDefault(product.name(), List.of());
    }

    /** Whether several products have this alias, as two brands may each have a G15. */
    public boolean isShared(String alias) {
        return owners.getOrDefault(TermKey.of(alias), 0) > 1;
    }

    /** The name as reviewers write it, who leave a model's brand out wherever that is clear. */
    public String writtenName(Product product) {
        return product.kind() == Product.Kind.MODEL
                ? aliasesOf(product).stream()
                        .filter(alias -> !isShared(alias))
                        .findFirst()
                        .orElse(product.name())
                : product.name();
    }
}
