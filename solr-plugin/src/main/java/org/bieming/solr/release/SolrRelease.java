package org.bieming.solr.release;

import java.io.IOException;
import java.time.Duration;
import java.util.function.IntConsumer;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.core.SolrCore;

/** What each major release of Solr does in its own way. {@link Portable} holds the one that is running. */
interface SolrRelease {
    Query queryOf(BooleanClause clause);

    Weight weight(Query query, PortableWeight weight);

    Scorer scorer(Weight owner, PortableScorer scorer);

    IntConsumer counter(SolrCore core, String name, String description);

    HttpAnswer send(CoreContainer node, String coreUrl, SolrRequest<?> request, Duration patience) throws IOException;
}
