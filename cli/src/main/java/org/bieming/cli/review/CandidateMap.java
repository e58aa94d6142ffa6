package org.bieming.cli.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.builder.explore.map.TermMap;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.folder.StoredFindings;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.builder.review.Item;
import org.bieming.builder.vectors.space.Space;
import org.bieming.text.TermKey;

/** Chooses the terms to draw around a name, and maps them. */
final class CandidateMap {
    private static final int PER_KIND = 5;

    /**
     * A map, whose terms are grouped by kind. It is empty where fewer than three have a vector.
     *
     * @param kinds for each term: name, alias, pending, rival or neighbour
     */
    record View(List<String> terms, List<String> kinds, List<TermMap.Point> points, double[][] cosines) {}

    private final Space space;
    private final Set<String> names;
    private final Map<String, List<String>> rivals;

    CandidateMap(StoredFindings mined, Space space) {
        this.space = space;
        this.names = mined.names().stream().map(TermKey::of).collect(Collectors.toSet());
        this.rivals = mined.relations().stream()
                .filter(relation -> relation.kind() == Relation.Kind.RIVAL)
                .collect(
                        Collectors.groupingBy(Relation::name, Collectors.mapping(Relation::term, Collectors.toList())));
    }

    /** The alias in hand is always drawn, if it has a vector. */
    View around(String name, String alias, List<Item> items, Map<PairKey, Verdict> verdicts) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        Stream.of("name", "alias", "pending", "rival", "neighbour")
                .forEach(kind -> groups.put(kind, new ArrayList<>()));
        BiConsumer<String, String> put = (kind, term) ->
                groups.computeIfAbsent(kind, key -> new ArrayList<>()).add(term);
        put.accept("name", name);
        Comparator<Item> inHandFirst =
                Comparator.comparing(item -> !item.candidate().alias().equals(alias));
        for (Item item : items.stream()
                .sorted(inHandFirst.thenComparing(item -> -item.probability()))
                .toList()) {
            Verdict verdict = verdicts.get(item.pair());
            String term = item.candidate().alias();
            if (item.candidate().status() != Status.REJECTED) {
                put.accept(item.listing().isAccepted() ? "alias" : "pending", term);
            } else if (verdict != null && verdict.decision() == Decision.RIVAL) {
                put.accept("rival", term);
            } else if (term.equals(alias)) {
                put.accept("neighbour", term);
            }
        }
        rivals.getOrDefault(name, List.of()).forEach(rival -> put.accept("rival", rival));
        if (space.knows(name)) {
            space.similar(name, 4 * PER_KIND)
                    .forEach(near ->
                            put.accept(names.contains(TermKey.of(near.term())) ? "rival" : "neighbour", near.term()));
        }
        return draw(groups);
    }

    private View draw(Map<String, List<String>> groups) {
        Set<String> seen = new HashSet<>();
        List<String> terms = new ArrayList<>();
        List<String> kinds = new ArrayList<>();
        groups.forEach((kind, group) -> group.stream()
                .filter(term -> space.knows(term) && seen.add(TermKey.of(term)))
                .limit(PER_KIND)
                .forEachOrdered(term -> {
                    terms.add(term);
                    kinds.add(kind);
                }));
        if (terms.size() < 3) {
            return new View(List.of(), List.of(), List.of(), new double[0][]);
        }
        TermMap map = TermMap.of(terms, space);
        return new View(terms, kinds, map.points(), map.cosines());
    }
}
