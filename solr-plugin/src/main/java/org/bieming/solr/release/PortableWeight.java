package org.bieming.solr.release;

import java.io.IOException;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.Matches;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/**
 * Lucene's {@link Weight}, which cannot be extended for both releases: one method is abstract in 9 and final in 10.
 * Lucene may cache the hits, so they must depend on a segment's postings alone.
 */
public interface PortableWeight {
    /** The {@code owner} is the weight that stands for this one, and is to be passed to {@link Portable#scorer}. */
    @Nullable
    ScorerSupplier scorerSupplier(Weight owner, LeafReaderContext leaf) throws IOException;

    Explanation explain(LeafReaderContext leaf, int document) throws IOException;

    @Nullable
    Matches matches(LeafReaderContext leaf, int document) throws IOException;
}
