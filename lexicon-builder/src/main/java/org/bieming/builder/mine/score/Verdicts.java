package org.bieming.builder.mine.score;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.form.Alignment;
import org.bieming.builder.mine.form.FoldedSpelling;
import org.bieming.builder.mine.signal.Pair;

/** What a user's decisions teach the miner. Accepted aliases are anchors; refused terms drag down their look-alikes. */
public final class Verdicts {
    /** What is left of the odds of a term that is more like a refused one than like the name or any alias. */
    private static final double LIKE_REFUSED = 0.2;

    private final PreparedCrawl crawl;
    private final List<Anchors.Alias> accepted = new ArrayList<>();
    private final Map<Integer, List<FoldedSpelling>> refused = new HashMap<>();

    /** Each verdict's name is spelled as the catalogue does. */
    public Verdicts(PreparedCrawl crawl, List<Verdict> verdicts) {
        this.crawl = crawl;
        Map<String, Integer> indexes = new HashMap<>();
        crawl.names().forEach(name -> indexes.putIfAbsent(name, indexes.size()));
        for (Verdict verdict : verdicts) {
            Integer name = indexes.get(verdict.name());
            FoldedSpelling term = FoldedSpelling.of(verdict.alias());
            if (name == null || term.size() == 0) {
                continue;
            }
            if (verdict.decision() == Verdict.Decision.ACCEPT) {
                accepted.add(new Anchors.Alias(name, verdict.alias()));
            } else {
                refused.computeIfAbsent(name, key -> new ArrayList<>()).add(term);
            }
        }
    }

    public List<Anchors.Alias> accepted() {
        return accepted;
    }

    double oddsFactor(Pair pair, Anchors anchors) {
        List<FoldedSpelling> terms = refused.getOrDefault(pair.name(), List.of());
        if (terms.isEmpty()) {
            return 1;
        }
        FoldedSpelling term = FoldedSpelling.of(pair.term().spelling());
        if (terms.stream().anyMatch(other -> other.key().equals(term.key()))) {
            return 0;
        }
        List<FoldedSpelling> known = anchors.without(pair.name(), term.key()).stream()
                .map(Anchor::spelling)
                .toList();
        return likeness(terms, term) > likeness(known, term) + 1 ? LIKE_REFUSED : 1;
    }

    private double likeness(List<FoldedSpelling> sources, FoldedSpelling term) {
        return sources.stream()
                .mapToDouble(source -> new Alignment(source, term, crawl.sounds()).evidence())
                .reduce(0, Math::max);
    }
}
