package org.bieming.builder.review;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.bieming.builder.folder.Coverage;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.lexicon.Guard;
import org.jspecify.annotations.Nullable;

/** The reviews that each pair wins beside its name's other aliases, as far as one count of a crawl can tell. */
public final class Gains {
    /** Knows no pair. */
    public static final Gains NONE = new Gains(Coverage.NONE, List.of());

    private record Sought(String alias, Guard guard) {}

    /** One name's gains, which hold while it has these aliases. */
    private record Known(List<Candidate> live, Map<Sought, Long> gains) {}

    private final Coverage coverage;
    private final Set<PairKey> counted;
    private final Map<String, Known> byName = new ConcurrentHashMap<>();

    /** @param counted the pairs that the count looked for */
    public Gains(Coverage coverage, Collection<Candidate> counted) {
        this.coverage = coverage;
        this.counted = counted.stream().map(PairKey::of).collect(Collectors.toSet());
    }

    public Coverage coverage() {
        return coverage;
    }

    public boolean isCounted(PairKey pair) {
        return coverage.counts(pair.name()) && (counted.contains(pair) || coverage.finds(pair));
    }

    /**
     * What accepting the candidate under its guard wins, or rejecting it loses. Null if it was not counted.
     *
     * @param live the name's live aliases
     */
    public @Nullable Long of(PairKey pair, Candidate candidate, List<Candidate> live) {
        if (!isCounted(pair)) {
            return null;
        }
        Known known = byName.compute(
                pair.name(),
                (name, old) -> old != null && old.live.equals(live) ? old : new Known(live, new ConcurrentHashMap<>()));
        return known.gains.computeIfAbsent(
                new Sought(pair.alias(), candidate.guard()), sought -> coverage.gain(candidate, live));
    }
}
