package org.bieming.builder.mine.propose;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.work.BestFirst;

/** Proposes the words that are seldom seen far from the anchor: in its threads, and under titles that hold it. */
final class CooccurrenceProposer implements Proposer {
    private static final int LIMIT = 20;
    private static final int MENTIONS = 3000;
    private static final int REACH = 300;

    /** Added to a word's count, so that three meetings of three do not outrank fifty of sixty. */
    private static final int DOUBT = 8;

    private final PreparedCrawl crawl;
    private final TermFilter filter;

    CooccurrenceProposer(PreparedCrawl crawl, TermFilter filter) {
        this.crawl = crawl;
        this.filter = filter;
    }

    @Override
    public List<Term> propose(Anchor anchor) {
        Corpus corpus = crawl.corpus();
        Words words = crawl.words();
        int[] rows = crawl.space().rows();
        int[] meetings = new int[crawl.space().vectors().size()];
        int[] lastDocumentEnd = new int[meetings.length];
        IntArrayList metTwice = new IntArrayList();
        int done = 0;
        for (long span : Occurrences.thin(anchor.mentions(), MENTIONS)) {
            int document = corpus.documentAt(Spans.start(span));
            int documentEnd = corpus.documentStart(document + 1);
            int end = Math.min(documentEnd, Spans.end(span) + REACH);
            int start = Math.max(done, Math.max(corpus.documentStart(document), Spans.start(span) - REACH));
            for (int position = start; position < end; position++) {
                int word = words.at(position);
                int row = word == Words.ABSENT ? -1 : rows[word];
                if (row >= 0 && lastDocumentEnd[row] != documentEnd) {
                    lastDocumentEnd[row] = documentEnd;
                    if (++meetings[row] == 2) {
                        metTwice.add(word);
                    }
                }
            }
            done = end;
        }
        int[] met = metTwice.toIntArray();
        List<Term> terms =
                new ArrayList<>(best(met, word -> (double) meetings[rows[word]] / (words.count(word) + DOUBT)));
        // An alias that is far commoner than a formal name is mostly seen without it, but is in most of its threads.
        terms.addAll(best(
                met,
                word -> meetings[rows[word]]
                        / Math.sqrt(words.count(word) + DOUBT)
                        * Math.exp(crawl.nameLikeness().ofWord(word))));
        return terms;
    }

    private List<Term> best(int[] words, IntToDoubleFunction merit) {
        return filter.firstPassing(BestFirst.of(words, merit).mapToObj(crawl.words()::key), LIMIT);
    }
}
