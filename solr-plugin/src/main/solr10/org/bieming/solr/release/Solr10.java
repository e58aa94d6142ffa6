package org.bieming.solr.release;

import io.opentelemetry.api.metrics.LongCounter;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TwoPhaseIterator;
import org.apache.lucene.search.Weight;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.jetty.HttpJettySolrClient;
import org.apache.solr.client.solrj.response.InputStreamResponseParser;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.core.SolrCore;
import org.jspecify.annotations.Nullable;

/** Solr 10, with Lucene 10. */
final class Solr10 implements SolrRelease {
    @Override
    public Query queryOf(BooleanClause clause) {
        return clause.query();
    }

    @Override
    public Weight weight(Query query, PortableWeight weight) {
        return new ForwardingWeight(query, weight) {};
    }

    @Override
    public Scorer scorer(Weight owner, PortableScorer scorer) {
        return new Scorer() {
            private final DocIdSetIterator documents = scorer.iterator();

            @Override
            public int docID() {
                return documents.docID();
            }

            @Override
            public DocIdSetIterator iterator() {
                return documents;
            }

            @Override
            public @Nullable TwoPhaseIterator twoPhaseIterator() {
                return scorer.twoPhaseIterator();
            }

            @Override
            public float score() throws IOException {
                return scorer.score();
            }

            @Override
            public float getMaxScore(int upTo) {
                return scorer.maxScore();
            }
        };
    }

    @Override
    public IntConsumer counter(SolrCore core, String name, String description) {
        LongCounter counter = core.getSolrMetricsContext().longCounter("bieming_" + name, description);
        return amount -> counter.add(amount, core.getCoreAttributes());
    }

    @Override
    public HttpAnswer send(CoreContainer node, String coreUrl, SolrRequest<?> request, Duration patience)
            throws IOException {
        request.setResponseParser(
                new InputStreamResponseParser(request.getParams().get("wt")));
        // This client only borrows the node's connections, so the body can be read after it is closed.
        try (HttpJettySolrClient client = new HttpJettySolrClient.Builder(coreUrl)
                .withHttpClient(node.getDefaultHttpSolrClient())
                .withIdleTimeout(patience.toMillis(), TimeUnit.MILLISECONDS)
                .build()) {
            NamedList<Object> answer = client.request(request);
            return new HttpAnswer((Integer) answer.get(InputStreamResponseParser.HTTP_STATUS_KEY), (InputStream)
                    answer.get(InputStreamResponseParser.STREAM_KEY));
        } catch (SolrServerException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
