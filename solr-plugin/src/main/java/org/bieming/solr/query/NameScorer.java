package org.bieming.solr.query;

import java.io.IOException;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.TwoPhaseIterator;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.apache.lucene.util.SmallFloat;
import org.bieming.solr.release.PortableScorer;
import org.jspecify.annotations.Nullable;

/** Scores mentions through the field's similarity. */
final class NameScorer implements PortableScorer {
    private final Mentions mentions;
    private final DocIdSetIterator matches;
    private final boolean twoPhase;
    private final SimScorer similarity;
    private final @Nullable NumericDocValues norms;

    /** Checking a document in a second phase pays only where another clause may rule it out first. */
    NameScorer(Mentions mentions, boolean twoPhase, SimScorer similarity, @Nullable NumericDocValues norms) {
        this.mentions = mentions;
        this.twoPhase = twoPhase;
        matches = new Matches();
        this.similarity = similarity;
        this.norms = norms;
    }

    @Override
    public float score() throws IOException {
        return similarity.score(mentions.frequency(), norm());
    }

    Explanation explain() throws IOException {
        return similarity.explain(Explanation.match(mentions.frequency(), "weighted frequency of all forms"), norm());
    }

    /** Lucene's similarities all keep a field's length as the norm, in this encoding. */
    private long norm() throws IOException {
        if (norms == null || !norms.advanceExact(mentions.document())) {
            return 1;
        }
        long norm = norms.longValue();
        if (mentions.shortfall() == 0) {
            return norm;
        }
        return SmallFloat.intToByte4(Math.max(1, SmallFloat.byte4ToInt((byte) norm) + mentions.shortfall()));
    }

    @Override
    public float maxScore() {
        return similarity.score(Float.MAX_VALUE, 1);
    }

    @Override
    public @Nullable TwoPhaseIterator twoPhaseIterator() {
        return twoPhase ? mentions : null;
    }

    @Override
    public DocIdSetIterator iterator() {
        return matches;
    }

    /** Lucene's own wrapper of two phases serves every kind of query, so the JIT cannot inline its calls. */
    private final class Matches extends DocIdSetIterator {
        @Override
        public int docID() {
            return mentions.document();
        }

        @Override
        public int nextDoc() throws IOException {
            return mentions.advance(mentions.document() + 1);
        }

        @Override
        public int advance(int target) throws IOException {
            return mentions.advance(target);
        }

        @Override
        public long cost() {
            return mentions.approximation().cost();
        }
    }
}
