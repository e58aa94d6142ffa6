package org.bieming.cli.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.folder.StoredFindings;
import org.bieming.builder.input.catalog.ProductTerms;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.vectors.space.Space;
import org.bieming.text.TermKey;

/** Says, by the build's word vectors, whether a candidate is used more like its product or like some other. */
final class CandidateMap {
    private static final int RIVALS = 4;
    private static final int ALIASES_EACH = 3;

    /** A product, with the cosine between it and the candidate. */
    record Likeness(String name, double cosine) {}

    /**
     * A term, placed by its cosines with the product and with the nearest rival.
     *
     * @param kind candidate; name for the product or an alias of it; rival likewise
     */
    record Point(String term, String kind, double own, double rival) {}

    /**
     * One candidate's map.
     *
     * @param lacking the candidate or its product, if that is too rare to have a vector. There is then no map
     * @param products its own, and then the rivals, the nearest first
     */
    record View(String lacking, List<Likeness> products, List<Point> points) {}

    private final Space space;
    private final Map<String, String> writtenNames = new HashMap<>();
    private final Map<String, float[]> products = new LinkedHashMap<>();
    private final Map<String, List<String>> minedRivals;

    CandidateMap(StoredFindings mined, Space space) {
        this.space = space;
        ProductTerms terms = new ProductTerms(mined.products());
        mined.products().forEach(product -> writtenNames.put(product.name(), terms.writtenName(product)));
        for (String name : mined.names()) {
            known(writtenName(name)).ifPresent(vector -> products.put(name, vector));
        }
        minedRivals = mined.relations().stream()
                .filter(relation -> relation.kind() == Relation.Kind.RIVAL)
                .collect(
                        Collectors.groupingBy(Relation::name, Collectors.mapping(Relation::term, Collectors.toList())));
    }

    /** The name as it was mined, and as reviewers write it: 战66四代 for 惠普 战66四代. */
    String writtenName(String name) {
        return writtenNames.getOrDefault(name, name);
    }

    View around(String name, String alias, Snapshot now) {
        Optional<float[]> candidate = knownOrComposed(alias);
        Optional<float[]> product = known(writtenName(name))
                .or(() -> aliasesOf(name, alias, now).findFirst().map(space::vectorOf))
                .or(() -> knownOrComposed(writtenName(name)));
        if (candidate.isEmpty() || product.isEmpty()) {
            return new View(candidate.isEmpty() ? alias : name, List.of(), List.of());
        }
        Map<String, float[]> rivals = rivalsOf(name, alias, now);
        List<Likeness> nearest = new ArrayList<>();
        nearest.add(new Likeness(name, VectorMath.dot(candidate.get(), product.get())));
        rivals.entrySet().stream()
                .map(rival -> new Likeness(rival.getKey(), VectorMath.dot(candidate.get(), rival.getValue())))
                .sorted(Comparator.comparingDouble(Likeness::cosine).reversed())
                .limit(RIVALS)
                .forEachOrdered(nearest::add);
        List<Point> points = new ArrayList<>();
        if (nearest.size() > 1) {
            Likeness rival = nearest.get(1);
            Axes axes = new Axes(product.get(), Objects.requireNonNull(rivals.get(rival.name)));
            points.add(axes.place(alias, "candidate", candidate.get()));
            points.add(axes.place(name, "name", axes.own));
            points.add(axes.place(rival.name, "rival", axes.rival));
            aliasesOf(name, alias, now).forEach(term -> points.add(axes.place(term, "name", space.vectorOf(term))));
            aliasesOf(rival.name, alias, now)
                    .forEach(term -> points.add(axes.place(term, "rival", space.vectorOf(term))));
        }
        return new View("", nearest, points);
    }

    private record Axes(float[] own, float[] rival) {
        Point place(String term, String kind, float[] vector) {
            return new Point(term, kind, VectorMath.dot(vector, own), VectorMath.dot(vector, rival));
        }
    }

    /** The other products, and the terms that the miner or the user holds to be rivals of this one. */
    private Map<String, float[]> rivalsOf(String name, String alias, Snapshot now) {
        Map<String, float[]> rivals = new LinkedHashMap<>(products);
        Stream<String> ruled = now.ruling().verdicts().values().stream()
                .filter(verdict ->
                        verdict.decision() == Decision.RIVAL && verdict.name().equals(name))
                .map(Verdict::alias);
        Stream.concat(ruled, minedRivals.getOrDefault(name, List.of()).stream())
                .filter(term -> now.live().owning(TermKey.of(term)).isEmpty())
                .forEach(term -> known(term).ifPresent(vector -> rivals.putIfAbsent(term, vector)));
        rivals.keySet().removeAll(List.of(name, alias));
        return rivals;
    }

    /** Its commonest aliases that have a vector, other than the candidate and the one that stands for the product. */
    private Stream<String> aliasesOf(String name, String candidate, Snapshot now) {
        List<String> leftOut = List.of(TermKey.of(candidate), TermKey.of(writtenName(name)));
        return now.live().of(TermKey.of(name)).stream()
                .map(Candidate::alias)
                .filter(alias -> space.knows(alias) && !leftOut.contains(TermKey.of(alias)))
                .limit(ALIASES_EACH);
    }

    private Optional<float[]> known(String term) {
        return Optional.of(term).filter(space::knows).map(space::vectorOf);
    }

    private Optional<float[]> knownOrComposed(String term) {
        try {
            return Optional.of(space.vectorOf(term));
        } catch (BadInputException tooRare) {
            return Optional.empty();
        }
    }
}
