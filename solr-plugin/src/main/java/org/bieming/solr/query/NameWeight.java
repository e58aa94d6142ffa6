package org.bieming.solr.query;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Matches;
import org.apache.lucene.search.MatchesUtils;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.search.SolrIndexSearcher;
import org.bieming.solr.release.Portable;
import org.bieming.solr.release.PortableWeight;
import org.jspecify.annotations.Nullable;

/** Gives all forms of a slot one document frequency, and opens a {@link NameQuery} on each segment. */
final class NameWeight implements PortableWeight {
    private static final SimScorer UNSCORED = new SimScorer() {
        @Override
        public float score(float frequency, long norm) {
            return 1;
        }
    };

    private final NameQuery query;
    private final SimScorer similarity;

    /** The terms sought for statistics, by segment. The first scorer of a segment takes them for its own thread. */
    private final AtomicReferenceArray<SegmentTerms> sought;

    NameWeight(NameQuery query, IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
        this.query = query;
        List<LeafReaderContext> leaves = searcher.getTopReaderContext().leaves();
        CollectionStatistics field = scoreMode.needsScores() ? searcher.collectionStatistics(query.field()) : null;
        if (field == null) {
            similarity = UNSCORED;
            sought = new AtomicReferenceArray<>(leaves.size());
            return;
        }
        SegmentTerms[] segments = new SegmentTerms[leaves.size()];
        for (LeafReaderContext leaf : leaves) {
            segments[leaf.ord] = query.termsIn(leaf);
        }
        TermStatistics[] statistics = new TermStatistics[query.slots().size()];
        for (int slot = 0; slot < statistics.length; slot++) {
            statistics[slot] = ofCommonestForm(query.slots().get(slot), searcher, segments);
        }
        similarity = searcher.getSimilarity().scorer(boost, field, statistics);
        sought = new AtomicReferenceArray<>(segments);
    }

    /** A phrase is taken to be as common as its rarest term. */
    private TermStatistics ofCommonestForm(Slot slot, IndexSearcher searcher, SegmentTerms[] segments)
            throws IOException {
        TermStatistics commonest =
                new TermStatistics(slot.forms().get(0).phrase().parts().get(0).term(), 1, 1);
        for (Form form : slot.forms()) {
            if (form.setsRarity()) {
                TermStatistics rarest = null;
                for (Phrase.Part part : form.phrase().parts()) {
                    TermStatistics term = statistics(part.term(), searcher, segments);
                    rarest = rarest == null || term.docFreq() < rarest.docFreq() ? term : rarest;
                }
                commonest = rarest != null && rarest.docFreq() > commonest.docFreq() ? rarest : commonest;
            }
        }
        return commonest;
    }

    /**
     * A shard that lacks a term must still use what the other shards count for it, so Solr's own searcher is asked
     * about absent terms too. The searcher with which Solr gathers a shard's counts is not, or they would be counted.
     */
    private TermStatistics statistics(BytesRef term, IndexSearcher searcher, SegmentTerms[] segments)
            throws IOException {
        int documents = 0;
        long occurrences = 0;
        for (SegmentTerms segment : segments) {
            SegmentTerms.Found found = segment.find(term);
            documents += found.documents();
            occurrences += found.occurrences();
        }
        TermStatistics known = documents > 0 || searcher instanceof SolrIndexSearcher
                ? searcher.termStatistics(
                        new Term(query.field(), term), Math.max(1, documents), Math.max(1, occurrences))
                : null;
        return known != null ? known : new TermStatistics(term, 1, 1);
    }

    @Override
    public @Nullable ScorerSupplier scorerSupplier(Weight owner, LeafReaderContext leaf) throws IOException {
        Mentions mentions = mentions(leaf);
        if (mentions == null) {
            return null;
        }
        return new ScorerSupplier() {
            @Override
            public Scorer get(long leadCost) throws IOException {
                return Portable.scorer(owner, scorer(leaf, mentions, leadCost != Long.MAX_VALUE));
            }

            @Override
            public long cost() {
                return mentions.approximation().cost();
            }
        };
    }

    private NameScorer scorer(LeafReaderContext leaf, Mentions mentions, boolean twoPhase) throws IOException {
        return new NameScorer(mentions, twoPhase, similarity, leaf.reader().getNormValues(query.field()));
    }

    private @Nullable Mentions mentions(LeafReaderContext leaf) throws IOException {
        SegmentTerms terms = sought.getAndSet(leaf.ord, null);
        return Mentions.in(terms != null ? terms.forThisThread() : query.termsIn(leaf), query, false);
    }

    @Override
    public Explanation explain(LeafReaderContext leaf, int document) throws IOException {
        Mentions mentions = mentions(leaf);
        NameScorer scorer = mentions == null ? null : scorer(leaf, mentions, true);
        if (scorer == null || scorer.iterator().advance(document) != document) {
            return Explanation.noMatch("no form of " + query + " outside its shields and within its guards");
        }
        Explanation score = scorer.explain();
        return Explanation.match(score.getValue(), "weight(" + query + " in " + document + "), result of:", score);
    }

    @Override
    public @Nullable Matches matches(LeafReaderContext leaf, int document) throws IOException {
        return MatchesUtils.forField(query.field(), () -> {
            Mentions mentions =
                    Mentions.in(new SegmentTerms(leaf.reader(), query.field(), new HashMap<>()), query, true);
            if (mentions == null || mentions.approximation().advance(document) != document) {
                return null;
            }
            List<Hit> hits = mentions.hits();
            return hits.isEmpty() ? null : new HitIterator(query.asTyped(), hits);
        });
    }
}
