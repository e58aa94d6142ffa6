package org.bieming.builder.mine.shop;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.corpus.sample.SearchedSpellings;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Status;
import org.bieming.segment.Jieba;
import org.bieming.text.English;
import org.bieming.text.TermKey;

/**
 * Weighs a model's candidates by the listings whose reviews use them, which no set that the scorer was fitted on has.
 *
 * <p>A model's alias is used far more in its own reviews than in others, so a term that is spread evenly loses odds. Its
 * features are used there too, so a term gains only if it is also the ending of the model's name. Brands are left
 * alone, since their nicknames are often used by their rivals' customers.
 */
public final class ListingEvidence {
    /** How many times as likely a model's own review is to use an alias as another review. Each is as plausible. */
    private static final double[] LIFTS = {3, 10, 30, 100, 300};

    /** The scorer has seen some of this evidence, and reviews are not independent, so the odds change by this at most. */
    private static final double MOST_FACTOR = 10;

    private static final int LEAST_REVIEWS = 4;
    private static final String GATHERED = "The product's own reviews use it far more than others do";
    private static final String SPREAD = "Other products' reviews use it as much";

    /** Some reviews, counted by the names of their listings' products and brands. */
    private record Listed(Map<String, Long> byProduct, Map<String, Long> byBrand, long total) {
        long of(Product model) {
            return byProduct.getOrDefault(model.name(), 0L);
        }

        long ofBrand(Product model) {
            return byBrand.getOrDefault(model.brandName(), 0L);
        }
    }

    private final Map<String, Product> products = new HashMap<>();
    private final ModelParts parts;
    private final double threshold;

    /** A pair is accepted from the threshold on. */
    public ListingEvidence(List<Product> catalogue, double threshold) {
        catalogue.forEach(product -> products.put(product.name(), product));
        parts = new ModelParts(catalogue);
        this.threshold = threshold;
    }

    /** The findings, which are under the catalogue's names, with the scores and the statuses that follow. */
    public Findings weigh(Findings findings, Archive reviews) {
        Set<String> live = findings.candidates().stream()
                .filter(found -> found.status() == Status.ACCEPTED)
                .map(found -> TermKey.of(found.alias()))
                .collect(Collectors.toSet());
        Set<Candidate> open = findings.candidates().stream()
                .filter(found -> isOpen(found, live))
                .collect(Collectors.toSet());
        if (open.isEmpty()) {
            return findings;
        }
        List<String> terms = Stream.concat(
                        open.stream().map(Candidate::alias),
                        products.values().stream().flatMap(product -> product.model().stream()))
                .toList();
        Map<String, Map<String, Long>> uses = reviews.run(
                "Weighing listings",
                new TermListings(new ProductIndex(List.copyOf(products.values())), SearchedSpellings.of(terms)));
        Listed all = listed(uses.getOrDefault(TermListings.ANY, Map.of()));
        return findings.with(
                findings.candidates().stream()
                        .map(found -> open.contains(found)
                                ? weigh(found, listed(uses.getOrDefault(TermKey.of(found.alias()), Map.of())), all)
                                : found)
                        .toList(),
                findings.relations());
    }

    private Product productOf(String name) {
        return products.getOrDefault(name, Product.named(name));
    }

    /** What the catalogue states is settled, and so is what has a guard or waits for another reason than its score. */
    private boolean isOpen(Candidate found, Set<String> live) {
        Product model = productOf(found.name());
        if (model.kind() != Product.Kind.MODEL
                || found.score() == 1
                || !found.guard().isNone()) {
            return false;
        }
        return found.status() == Status.ACCEPTED
                || (found.status() == Status.PENDING
                        && found.score() < threshold
                        && !live.contains(TermKey.of(found.alias()))
                        && shortens(model, found.alias()));
    }

    private Listed listed(Map<String, Long> byProduct) {
        Map<String, Long> byBrand = new HashMap<>();
        byProduct.forEach((name, reviews) -> byBrand.merge(productOf(name).brandName(), reviews, Long::sum));
        return new Listed(
                byProduct,
                byBrand,
                byProduct.values().stream().mapToLong(Long::longValue).sum());
    }

    private Candidate weigh(Candidate found, Listed using, Listed all) {
        Product model = productOf(found.name());
        if (using.total < LEAST_REVIEWS) {
            return found;
        }
        double factor = all.of(model) == 0
                ? 1
                : likelihoodRatio(using.of(model), using.total, (double) all.of(model) / all.total);
        // A model with few reviews shows little, but plain text such as "phone 2" is used under other brands as well.
        double byBrand = likelihoodRatio(using.ofBrand(model), using.total, (double) all.ofBrand(model) / all.total);
        factor = 2 * using.ofBrand(model) > using.total ? factor : Math.min(1, Math.min(factor, byBrand));
        boolean mayGain = shortens(model, found.alias());
        factor = Math.max(1 / MOST_FACTOR, Math.min(mayGain ? MOST_FACTOR : 1, factor));
        double score = factor * found.score() / (factor * found.score() + 1 - found.score());
        boolean accepted = score >= threshold;
        if (accepted == (found.status() == Status.ACCEPTED)) {
            return found.withScore(score);
        }
        return accepted
                ? found.withScore(score)
                        .withStatus(Status.ACCEPTED)
                        .withEvidence(found.evidence().withReasonFor(GATHERED))
                : found.withScore(score)
                        .withStatus(Status.PENDING)
                        .withEvidence(found.evidence().withReasonAgainst(SPREAD));
    }

    /** Whether a term is no more than the ending of the model's name, and no word that has a meaning of its own. */
    private boolean shortens(Product model, String term) {
        String key = TermKey.of(term);
        return parts.endsOnly(model, term)
                && parts.objectionTo(model, term).isEmpty()
                && !key.matches(".|[\\d.]+")
                && !(English.isLetters(key) && English.isWord(key))
                && Jieba.standard().frequency(key) == 0;
    }

    /** How much likelier it is for an alias than for any word that so many of its reviews are the product's own. */
    private static double likelihoodRatio(long own, long total, double shareOfReviews) {
        return DoubleStream.of(LIFTS)
                .map(lift -> Math.exp(own * Math.log(lift) - total * Math.log1p((lift - 1) * shareOfReviews)))
                .average()
                .orElseThrow();
    }
}
