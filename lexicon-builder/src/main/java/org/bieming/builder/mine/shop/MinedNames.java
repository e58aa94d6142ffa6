package org.bieming.builder.mine.shop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.catalog.ProductTerms;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.text.TermKey;

/**
 * Gives a method the products under the names that reviewers write, and puts what it finds under the catalogue's. Hardly
 * anyone writes 惠普 战66四代, so that product is mined as 战66四代.
 */
public final class MinedNames {
    private static final String STATED = "The catalogue spells the product so";

    private final ProductTerms terms;
    private final ProductIndex index;
    private final List<Verdict> given;

    /** By the name under which each is mined. */
    private final Map<String, Product> products = new LinkedHashMap<>();

    /** By the catalogue's name. */
    private final Map<String, String> minedNames = new HashMap<>();

    /** The verdicts are on the catalogue's names. */
    public MinedNames(List<Product> catalogue, List<Verdict> verdicts) {
        terms = new ProductTerms(catalogue);
        index = new ProductIndex(catalogue);
        given = verdicts;
        Set<List<String>> refused = new HashSet<>();
        verdicts.stream()
                .filter(verdict -> verdict.decision() != Decision.ACCEPT)
                .forEach(verdict -> refused.add(pair(verdict.name(), verdict.alias())));
        for (Product product : catalogue) {
            if (product.kind() != Product.Kind.UNREAD) {
                String written = terms.writtenName(product);
                String name = refused.contains(pair(product.name(), written)) ? product.name() : written;
                products.put(name, product);
                minedNames.put(product.name(), name);
            }
        }
    }

    private static List<String> pair(String name, String alias) {
        return List.of(name, TermKey.of(alias));
    }

    public List<String> names() {
        return List.copyOf(products.keySet());
    }

    /** The user's verdicts, and the catalogue's other spellings of each product as accepted aliases. */
    public List<Verdict> verdicts() {
        Map<List<String>, Verdict> verdicts = new LinkedHashMap<>();
        products.forEach((name, product) -> terms.aliasesOf(product).stream()
                .filter(alias -> !terms.isShared(alias))
                .forEach(alias -> verdicts.put(pair(name, alias), new Verdict(name, alias, Decision.ACCEPT))));
        for (Verdict verdict : given) {
            String name = minedNames.getOrDefault(verdict.name(), verdict.name());
            verdicts.put(pair(name, verdict.alias()), verdict.on(name, verdict.alias()));
        }
        products.keySet().forEach(name -> verdicts.remove(pair(name, name)));
        return List.copyOf(verdicts.values());
    }

    /** The same reviews, each with the mined name of its listing's product, or else of its brand, as its product. */
    public Documents withNames(Documents reviews) {
        return action -> reviews.forEach(review -> action.accept(withName(review)));
    }

    private Document withName(Document review) {
        Product product = index.find(review.product());
        if (product == null) {
            return review;
        }
        String name = minedNames.getOrDefault(product.name(), product.brandName());
        return new Document(review.id(), review.title(), review.text(), name, review.rating(), review.date());
    }

    /** The aliases that the catalogue itself states, under its own names. */
    public Findings stated() {
        Evidence evidence = new Evidence(0, 0, List.of(STATED), List.of(), List.of(), List.of());
        List<Candidate> candidates = products.values().stream()
                .flatMap(product -> terms.aliasesOf(product).stream()
                        .map(alias -> new Candidate(product.name(), alias, 1, Status.ACCEPTED, evidence)))
                .toList();
        return new Findings(candidates, List.of(), List.of());
    }

    /** Joins what a method found under these names with what is {@link #stated()}, under the catalogue's names. */
    public Findings ofProducts(Findings mined, Findings stated) {
        ProductPairs pairs = new ProductPairs(List.copyOf(products.values()), terms);
        mined.candidates().forEach(found -> pairs.add(productOf(found.name()), found));
        List<Relation> relations = new ArrayList<>();
        for (Relation relation : mined.relations()) {
            Product product = productOf(relation.name());
            // What goes on from a model is another model, whatever its form suggests: Moto G5 is no Moto G.
            boolean shields = relation.kind() == Relation.Kind.CHILD && product.kind() == Product.Kind.MODEL;
            if (!pairs.isCombinationFor(product, relation.term())) {
                relations.add(new Relation(
                        product.name(), relation.term(), shields ? Relation.Kind.SHIELD : relation.kind()));
            }
        }
        return mined.with(pairs.joinedWith(stated.candidates()), relations);
    }

    private Product productOf(String minedName) {
        return Objects.requireNonNull(products.get(minedName), minedName);
    }
}
