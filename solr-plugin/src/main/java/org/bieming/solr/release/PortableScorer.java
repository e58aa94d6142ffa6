package org.bieming.solr.release;

import java.io.IOException;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.TwoPhaseIterator;
import org.jspecify.annotations.Nullable;

/** Lucene's {@code Scorer}, which cannot be extended for both releases, since they share no constructor. */
public interface PortableScorer {
    DocIdSetIterator iterator();

    @Nullable
    TwoPhaseIterator twoPhaseIterator();

    float score() throws IOException;

    /** No document of the segment scores higher. */
    float maxScore();
}
