package org.bieming.builder.mine.shop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.catalog.ProductTerms;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Status;
import org.bieming.text.TermKey;

/**
 * Joins the mined pairs with those that the catalogue states. The catalogue outranks the miner, and no pair is kept for
 * a brand with a model, since a search puts those together.
 */
final class ProductPairs {
    private record Owned(String name, String key) {}

    private final ModelParts parts;
    private final Map<Owned, Candidate> mined = new LinkedHashMap<>();
    private final Map<Owned, Candidate> shared = new LinkedHashMap<>();

    /** The keys of the catalogue's names and of the aliases that it states. */
    private final Set<String> stated = new HashSet<>();

    /** The brands that a key is a name or a live alias of. */
    private final Map<String, Set<String>> brands = new HashMap<>();

    /** The models that a key means after their brand. */
    private final Map<String, Set<Product>> models = new HashMap<>();

    ProductPairs(List<Product> products, ProductTerms terms) {
        parts = new ModelParts(products);
        for (Product product : products) {
            stated.add(TermKey.of(product.name()));
            learn(product, product.name());
            terms.modelsOf(product).forEach(model -> learn(product, model));
            for (String alias : terms.aliasesOf(product)) {
                stated.add(TermKey.of(alias));
                learn(product, alias);
            }
        }
    }

    private void learn(Product product, String spelling) {
        if (product.kind() == Product.Kind.BRAND) {
            brands.computeIfAbsent(TermKey.of(spelling), key -> new HashSet<>()).add(product.name());
        } else if (product.kind() == Product.Kind.MODEL) {
            models.computeIfAbsent(TermKey.of(spelling), key -> new LinkedHashSet<>())
                    .add(product);
        }
    }

    void add(Product product, Candidate scored) {
        Candidate found = objectionTo(product, scored)
                .map(reason -> scored.withStatus(Status.PENDING)
                        .withEvidence(scored.evidence().withReasonAgainst(reason)))
                .orElse(scored);
        String key = TermKey.of(found.alias());
        mined.put(new Owned(product.name(), key), under(product, found));
        if (found.status() == Status.ACCEPTED && !stated.contains(key)) {
            // Two brands' models may end in one code, and the miner gives a term to only one name.
            for (Product other : models.getOrDefault(key, Set.of())) {
                if (product.kind() == Product.Kind.MODEL && !other.brand().equals(product.brand())) {
                    shared.put(new Owned(other.name(), key), under(other, found));
                }
            }
            learn(product, found.alias());
        }
    }

    private Optional<String> objectionTo(Product product, Candidate found) {
        return found.status() == Status.ACCEPTED && product.kind() == Product.Kind.MODEL
                ? parts.objectionTo(product, found.alias())
                : Optional.empty();
    }

    private static Candidate under(Product product, Candidate found) {
        return new Candidate(
                product.name(), found.alias(), found.score(), found.status(), found.evidence(), found.sense());
    }

    /** Whether the term is a name of the product's brand and then a spelling of the product. */
    boolean isCombinationFor(Product product, String term) {
        return combined(TermKey.of(term)).contains(product);
    }

    private List<Product> combined(String key) {
        List<Product> found = new ArrayList<>();
        for (int cut = 1; cut < key.length(); cut++) {
            Set<String> named = brands.getOrDefault(key.substring(0, cut), Set.of());
            if (!named.isEmpty()) {
                models.getOrDefault(key.substring(cut), Set.of()).stream()
                        .filter(model -> named.contains(model.brandName()))
                        .forEach(found::add);
            }
        }
        return found;
    }

    /** The catalogue's pairs, which take any guard that the miner found for them, and then the other mined ones. */
    List<Candidate> joinedWith(List<Candidate> statedPairs) {
        List<Candidate> candidates = new ArrayList<>();
        for (Candidate pair : statedPairs) {
            Candidate found = mined.get(new Owned(pair.name(), TermKey.of(pair.alias())));
            candidates.add(found != null && found.status() == Status.ACCEPTED ? pair.withSense(found.sense()) : pair);
        }
        Map<Owned, Candidate> others = new LinkedHashMap<>(mined);
        others.putAll(shared);
        others.forEach((pair, found) -> {
            if (!stated.contains(pair.key) && combined(pair.key).isEmpty()) {
                candidates.add(found);
            }
        });
        return candidates;
    }
}
