package org.bieming.builder.mine.propose;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Connective;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.PreparedCrawl;

/** Proposes what the text gives as another name: after 又叫 or 简称, in brackets, or in Latin letters right beside it. */
final class NamingProposer implements Proposer {
    private static final int LIMIT = 12;
    private static final int MAX_UNITS = 7;

    private final PreparedCrawl crawl;
    private final Corpus corpus;
    private final TermFilter filter;

    NamingProposer(PreparedCrawl crawl, TermFilter filter) {
        this.crawl = crawl;
        this.filter = filter;
        corpus = crawl.corpus();
    }

    @Override
    public List<Term> propose(Anchor anchor) {
        Map<String, Integer> counts = new TreeMap<>();
        for (long span : anchor.mentions()) {
            int sentence = corpus.sentenceAt(Spans.start(span));
            int first = corpus.sentenceStart(sentence);
            int last = corpus.sentenceStart(sentence + 1) - 1;
            for (int gap = 0; gap <= Connective.MAX_GAP; gap++) {
                int after = Spans.end(span) + gap;
                if (after < last) {
                    count(span, after, 1, Connective.between(corpus, Spans.end(span), after), counts);
                }
                int before = Spans.start(span) - gap - 1;
                if (before >= first) {
                    count(span, before, -1, Connective.between(corpus, before + 1, Spans.start(span)), counts);
                }
            }
        }
        return filter.firstPassing(
                counts.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                        .map(Map.Entry::getKey),
                LIMIT);
    }

    /** Counts the word at {@code nearest}, and the run of one script that goes on from there in a direction. */
    private void count(long anchor, int nearest, int direction, Connective joint, Map<String, Integer> counts) {
        Script script = corpus.script(nearest);
        boolean foreign = script == Script.LETTERS && corpus.script(Spans.start(anchor)) == Script.HAN;
        if (script == Script.MARK || !(joint == Connective.NAMING || (joint == Connective.ADJACENT && foreign))) {
            return;
        }
        int furthest = nearest;
        while (Math.abs(furthest - nearest) < MAX_UNITS && continues(script, corpus.script(furthest + direction))) {
            furthest += direction;
        }
        long run = Spans.of(Math.min(nearest, furthest), Math.max(nearest, furthest) + 1);
        counts.merge(corpus.key(run), 1, Integer::sum);
        if (joint == Connective.NAMING) {
            counts.merge(crawl.words().key(crawl.words().at(crawl.words().startOf(nearest))), 1, Integer::sum);
        }
    }

    private static boolean continues(Script first, Script next) {
        return next == first || next == Script.DIGITS;
    }
}
