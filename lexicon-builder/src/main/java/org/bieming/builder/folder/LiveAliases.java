package org.bieming.builder.folder;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Status;

/** The accepted pairs of one lexicon, and the crawl that they were counted in. */
public final class LiveAliases {
    private final Map<PairKey, Candidate> pairs = new LinkedHashMap<>();
    private final Map<String, List<PairKey>> byName = new LinkedHashMap<>();
    private final Map<String, List<PairKey>> byAlias = new HashMap<>();
    private final Coverage coverage;

    LiveAliases(List<Candidate> candidates, Coverage coverage) {
        this.coverage = coverage;
        candidates.stream()
                .filter(candidate -> candidate.status() == Status.ACCEPTED)
                .sorted(Comparator.comparingInt(
                        candidate -> -candidate.evidence().documents()))
                .forEachOrdered(candidate -> pairs.putIfAbsent(PairKey.of(candidate), candidate));
        for (PairKey pair : pairs.keySet()) {
            byName.computeIfAbsent(pair.name(), name -> new ArrayList<>()).add(pair);
            byAlias.computeIfAbsent(pair.alias(), alias -> new ArrayList<>()).add(pair);
        }
    }

    /** The commonest first. */
    public Map<PairKey, Candidate> pairs() {
        return pairs;
    }

    Coverage coverage() {
        return coverage;
    }

    /** The aliases of the name with this key, the commonest first. */
    public List<Candidate> of(String name) {
        return byName.getOrDefault(name, List.of()).stream().map(pairs::get).toList();
    }

    /** The pairs that have this term as their alias. */
    public List<PairKey> owning(String alias) {
        return byAlias.getOrDefault(alias, List.of());
    }

    /** The terms that a search for this one adds. A name that has become an alias leads to its new name's. */
    Set<String> termsFor(String term) {
        Set<String> terms = new HashSet<>(Set.of(term));
        owning(term).forEach(pair -> terms.add(pair.name()));
        for (String name : List.copyOf(terms)) {
            of(name).forEach(alias -> terms.add(Coverage.term(alias)));
        }
        return terms;
    }

    /** What the chosen pairs add, in that crawl, to a search that has the given terms for each name. No review counts twice. */
    Map<PairKey, Long> shares(Predicate<PairKey> chosen, Coverage crawl, Function<String, Set<String>> given) {
        Map<PairKey, Long> shares = new HashMap<>();
        byName.forEach((name, all) -> {
            List<PairKey> those = all.stream().filter(chosen).toList();
            if (!those.isEmpty()) {
                List<Long> reviews = crawl.shares(
                        name, given.apply(name), those.stream().map(pairs::get).toList());
                for (int i = 0; i < those.size(); i++) {
                    shares.put(those.get(i), reviews.get(i));
                }
            }
        });
        return shares;
    }
}
