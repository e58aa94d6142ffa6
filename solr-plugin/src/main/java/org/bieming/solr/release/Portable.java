package org.bieming.solr.release;

import java.io.IOException;
import java.time.Duration;
import java.util.function.IntConsumer;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Version;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.core.SolrCore;

/** The calls that Solr 9 and Solr 10 spell differently, made in the way of the one that is running. */
public final class Portable {
    private static final SolrRelease RUNNING = Version.LATEST.major == 9 ? new Solr9() : solr10();

    private Portable() {}

    public static Query queryOf(BooleanClause clause) {
        return RUNNING.queryOf(clause);
    }

    public static Occur occurOf(BooleanClause clause) {
        if (clause.isRequired()) {
            return clause.isScoring() ? Occur.MUST : Occur.FILTER;
        }
        return clause.isProhibited() ? Occur.MUST_NOT : Occur.SHOULD;
    }

    public static Weight weight(Query query, PortableWeight weight) {
        return RUNNING.weight(query, weight);
    }

    public static Scorer scorer(Weight owner, PortableScorer scorer) {
        return RUNNING.scorer(owner, scorer);
    }

    /** Registers a counter among the core's metrics, and returns the way to add to it. */
    public static IntConsumer counter(SolrCore core, String name, String description) {
        return RUNNING.counter(core, name, description);
    }

    /**
     * Sends a request that has no body with the node's own client, which brings its TLS settings and authentication.
     *
     * @param patience how long the other core may stay silent
     */
    public static HttpAnswer send(CoreContainer node, String coreUrl, SolrRequest<?> request, Duration patience)
            throws IOException {
        return RUNNING.send(node, coreUrl, request, patience);
    }

    /** By name, since it is compiled after this class, from {@code src/main/solr10}. */
    private static SolrRelease solr10() {
        try {
            return Class.forName(Portable.class.getPackageName() + ".Solr10")
                    .asSubclass(SolrRelease.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This jar was built without its part for Solr 10.", e);
        }
    }
}
