package org.bieming.builder.mine.signal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.work.Workers;

/** What the signals work out about a crawl's terms whatever the anchors are, and so keep from round to round. */
public final class Descriptions {
    private static final int PANEL_SIZE = 400;
    private static final int LEAST_PANEL_DOCUMENTS = 8;

    private final PreparedCrawl crawl;
    private final List<Term> panel;
    private final ContextComparison contexts;
    private final Memo<String, ThreadComparison.Threads> threads = new Memo<>();
    private final Memo<String, Sheet> traits = new Memo<>();
    private final Memo<String, Double> likenesses = new Memo<>();

    public Descriptions(PreparedCrawl crawl) {
        this.crawl = crawl;
        panel = Arrays.stream(crawl.nameLikeness().likeliestWords(LEAST_PANEL_DOCUMENTS))
                .mapToObj(crawl.words()::key)
                .filter(key -> !crawl.text().isName(key))
                .map(crawl.text()::term)
                .filter(term -> term.documents() >= LEAST_PANEL_DOCUMENTS)
                .limit(PANEL_SIZE)
                .toList();
        contexts = new ContextComparison(crawl, panel);
    }

    double nameLikeness(Term term) {
        return likenesses.recall(
                term.key(), term.mentions(), () -> crawl.nameLikeness().of(term.mentions()));
    }

    ContextComparison contexts() {
        return contexts;
    }

    /** The signal of what a term is like by itself. */
    Signal traits(Anchors anchors) {
        return new TermSignal(crawl, anchors, traits);
    }

    /** The signals that compare a term's use with that of these anchors. */
    List<RankingSignal> comparisons(Anchors anchors, Workers workers) {
        return Stream.of(contexts, new VectorComparison(crawl), new ThreadComparison(crawl, anchors, threads))
                .<RankingSignal>map(comparison -> new ComparisonSignal<>(comparison, anchors, panel, workers))
                .toList();
    }
}
