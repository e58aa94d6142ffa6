package org.bieming.builder.mine.propose;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Boundary;
import org.bieming.builder.corpus.term.IndexedText;
import org.bieming.builder.corpus.term.NameLikeness;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.PreparedCrawl;

/** Refuses strings that cannot be names: those in under three documents, those in no name's places, and fragments. */
final class TermFilter {
    static final int MIN_DOCUMENTS = 3;

    /** So few mentions can look like a fragment's, or unlike a name's, by chance. */
    private static final int FEW_DOCUMENTS = 8;

    private static final int SAMPLE = 48;
    private static final double MAX_TOP_NEIGHBOUR_SHARE = 0.93;
    private static final double MIN_ALIGNED_SHARE = 0.15;

    private final IndexedText text;
    private final NameLikeness nameLikeness;
    private final double leastNameLikeness;
    private final Map<String, Boolean> passed = new ConcurrentHashMap<>();

    TermFilter(PreparedCrawl crawl, double leastNameLikeness) {
        this.leastNameLikeness = leastNameLikeness;
        text = crawl.text();
        nameLikeness = crawl.nameLikeness();
    }

    /** The first {@code limit} of the keys that pass. */
    List<Term> firstPassing(Stream<String> keys, int limit) {
        return keys.filter(key -> passed.computeIfAbsent(key, this::passes))
                .limit(limit)
                .map(text::term)
                .toList();
    }

    /** The first {@code limit} of the keys that are in enough documents, for spellings so close that no more is asked. */
    List<Term> firstAttested(Stream<String> keys, int limit) {
        return keys.map(text::term)
                .filter(term -> term.documents() >= MIN_DOCUMENTS && term.documents() <= FEW_DOCUMENTS)
                .limit(limit)
                .toList();
    }

    private boolean passes(String key) {
        Occurrences all = text.occurrencesOfTerm(key, SAMPLE);
        long[] sample = text.free(all.spans());
        if (sample.length < SAMPLE / 2 && all.count() > SAMPLE) {
            sample = Occurrences.thin(text.term(key).mentions(), SAMPLE);
        }
        if (text.documentsOf(sample) < MIN_DOCUMENTS || nameLikeness.of(sample) < leastNameLikeness) {
            return false;
        }
        long aligned = Arrays.stream(sample).filter(this::isAligned).count();
        return aligned >= MIN_ALIGNED_SHARE * sample.length
                && Boundary.left(text.corpus(), sample).topShare() <= MAX_TOP_NEIGHBOUR_SHARE
                && Boundary.right(text.corpus(), sample).topShare() <= MAX_TOP_NEIGHBOUR_SHARE;
    }

    private boolean isAligned(long span) {
        return text.cuts().isAligned(span) || Spans.length(span) > 2;
    }
}
