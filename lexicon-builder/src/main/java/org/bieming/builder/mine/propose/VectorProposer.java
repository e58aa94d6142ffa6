package org.bieming.builder.mine.propose;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.form.Alignment;
import org.bieming.builder.mine.form.FoldedSpelling;
import org.bieming.builder.mine.form.Likeness;
import org.bieming.builder.vectors.ExactSearch;
import org.bieming.builder.vectors.WordVectors;

/** Proposes the anchor's nearest words in vector space, and further ones that also look or sound a little like it. */
final class VectorProposer implements Proposer {
    private static final int NEAREST = 30;
    private static final int SEARCHED = 600;

    private static final double MIN_SOUND_LIKENESS = 0.62;

    private final PreparedCrawl crawl;
    private final TermFilter filter;
    private final WordVectors vectors;
    private final ExactSearch search;
    private final Map<String, FoldedSpelling> spellings = new ConcurrentHashMap<>();

    VectorProposer(PreparedCrawl crawl, TermFilter filter) {
        this.crawl = crawl;
        this.filter = filter;
        vectors = crawl.space().vectors();
        search = new ExactSearch(vectors.matrix(), vectors.dimension());
    }

    @Override
    public List<Term> propose(Anchor anchor) {
        int row = vectors.idOf(anchor.key());
        if (row < 0) {
            return List.of();
        }
        List<String> nearest = search.nearestTo(row, SEARCHED).stream()
                .map(hit -> vectors.words().get(hit.id()))
                .toList();
        List<Term> terms = new ArrayList<>(filter.firstPassing(nearest.stream(), NEAREST));
        terms.addAll(filter.firstPassing(
                nearest.stream()
                        .skip(NEAREST)
                        .filter(key ->
                                resembles(anchor.spelling(), spellings.computeIfAbsent(key, FoldedSpelling::of))),
                NEAREST));
        return terms;
    }

    private boolean resembles(FoldedSpelling source, FoldedSpelling term) {
        return new Alignment(source, term, crawl.sounds()).termWeight(Alignment.Link.NONE) <= term.weight() * 0.7
                || Likeness.sound(source, term) >= MIN_SOUND_LIKENESS;
    }
}
