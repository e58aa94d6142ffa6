package org.bieming.solr.release;

import java.io.IOException;
import java.time.Duration;
import java.util.function.IntConsumer;
import org.apache.http.HttpResponse;
import org.apache.http.client.config.RequestConfig;
import org.apache.http.client.methods.RequestBuilder;
import org.apache.http.client.protocol.HttpClientContext;
import org.apache.http.entity.ByteArrayEntity;
import org.apache.http.entity.ContentType;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.TwoPhaseIterator;
import org.apache.lucene.search.Weight;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.impl.HttpClientUtil;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.core.SolrCore;
import org.jspecify.annotations.Nullable;

/** Solr 9, from 9.4 on, with Lucene 9. */
final class Solr9 implements SolrRelease {
    @Override
    public Query queryOf(BooleanClause clause) {
        return clause.getQuery();
    }

    @Override
    public Weight weight(Query query, PortableWeight weight) {
        return new ForwardingWeight(query, weight) {
            @Override
            public @Nullable Scorer scorer(LeafReaderContext leaf) throws IOException {
                ScorerSupplier supplier = scorerSupplier(leaf);
                return supplier == null ? null : supplier.get(Long.MAX_VALUE);
            }
        };
    }

    @Override
    public Scorer scorer(Weight owner, PortableScorer scorer) {
        return new Scorer(owner) {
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
        return core.getSolrMetricsContext().counter(name, "QUERY", "/bieming")::inc;
    }

    @Override
    @SuppressWarnings("deprecation") // The clients that replace this one differ between the releases of Solr 9.
    public HttpAnswer send(CoreContainer node, String coreUrl, SolrRequest<?> request, Duration patience)
            throws IOException {
        RequestBuilder call = RequestBuilder.create(request.getMethod().name())
                .setUri(coreUrl + request.getPath() + request.getParams().toQueryString())
                .setConfig(RequestConfig.custom()
                        .setConnectTimeout((int) patience.toMillis())
                        .setSocketTimeout((int) patience.toMillis())
                        .build());
        if (request.getMethod() == SolrRequest.METHOD.POST) {
            call.setEntity(new ByteArrayEntity(new byte[0], ContentType.APPLICATION_OCTET_STREAM));
        }
        HttpClientContext context = HttpClientUtil.createNewHttpClientRequestContext();
        context.setUserToken(request.getUserPrincipal());
        HttpResponse response =
                node.getUpdateShardHandler().getDefaultHttpClient().execute(call.build(), context);
        return new HttpAnswer(
                response.getStatusLine().getStatusCode(), response.getEntity().getContent());
    }
}
