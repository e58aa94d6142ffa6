package org.bieming.solr.release;

import java.io.IOException;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.Matches;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/** The part of a weight that is the same in both releases. */
abstract class ForwardingWeight extends Weight {
    private final PortableWeight weight;

    ForwardingWeight(Query query, PortableWeight weight) {
        super(query);
        this.weight = weight;
    }

    @Override
    public @Nullable ScorerSupplier scorerSupplier(LeafReaderContext leaf) throws IOException {
        return weight.scorerSupplier(this, leaf);
    }

    @Override
    public Explanation explain(LeafReaderContext leaf, int document) throws IOException {
        return weight.explain(leaf, document);
    }

    @Override
    public @Nullable Matches matches(LeafReaderContext leaf, int document) throws IOException {
        return weight.matches(leaf, document);
    }

    @Override
    public boolean isCacheable(LeafReaderContext leaf) {
        return true;
    }
}
