package org.bieming.solr.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.SolrRequest.METHOD;
import org.apache.solr.client.solrj.request.GenericSolrRequest;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.MapSolrParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.Utils;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.response.SolrQueryResponse;
import org.bieming.solr.release.HttpAnswer;
import org.bieming.solr.release.Portable;
import org.bieming.solr.store.Cluster.Peer;
import org.bieming.solr.store.LexiconStore.Holder;

/**
 * Calls the {@link LexiconHandler} of other replicas. A peer that gives no answer, or is starting or stopping, raises
 * {@link IOException}; one that answers with an error raises {@link SolrException}.
 */
record PeerClient(CoreContainer node) {
    private static final Duration QUICK = Duration.ofSeconds(10);
    private static final Duration LOADING = Duration.ofSeconds(60);

    Map<String, Object> status(Peer peer) throws IOException {
        return askAsUser(peer, request(Action.STATUS, Map.of(CommonParams.DISTRIB, "false")), QUICK);
    }

    /** Returns the peer's status afterwards, as {@link #activate} does. */
    Map<String, Object> stage(Peer peer, String version, Holder holder) throws IOException {
        Map<String, String> what = Map.of("version", version, "holder", holder.core(), "from", holder.cluster());
        return askAsUser(peer, request(Action.STAGE, what), LOADING);
    }

    Map<String, Object> activate(Peer peer) throws IOException {
        return askAsUser(peer, request(Action.ACTIVATE, Map.of()), LOADING);
    }

    /** Goes in the node's own name, since the user whose search or deploy set it off may have no right to it. */
    void download(Peer peer, String version, Path draft) throws IOException {
        SolrRequestInfo asNode = new SolrRequestInfo((SolrQueryRequest) null, new SolrQueryResponse());
        asNode.setUseServerToken(true);
        SolrRequestInfo.setRequestInfo(asNode);
        try (HttpAnswer answer = send(peer, request(Action.DOWNLOAD, Map.of("version", version)), QUICK)) {
            LexiconFiles.fill(draft, answer.body());
        } finally {
            SolrRequestInfo.clearRequestInfo();
        }
    }

    /** Given the principal, Solr passes on the user's token and so the roles in it. Else it passes only a name. */
    @SuppressWarnings("unchecked")
    private Map<String, Object> askAsUser(Peer peer, SolrRequest<?> request, Duration patience) throws IOException {
        request.setUserPrincipal(SolrRequestInfo.getRequestInfo().getUserPrincipal());
        try (HttpAnswer answer = send(peer, request, patience)) {
            return (Map<String, Object>) Utils.getObjectByPath(Utils.fromJSON(answer.body()), false, "replicas[0]");
        }
    }

    private HttpAnswer send(Peer peer, SolrRequest<?> request, Duration patience) throws IOException {
        HttpAnswer answer = Portable.send(node, peer.url(), request, patience);
        int status = answer.status();
        if (status == 200) {
            return answer;
        }
        try (answer) {
            if (status == ErrorCode.NOT_FOUND.code || status == ErrorCode.SERVICE_UNAVAILABLE.code) {
                throw new IOException("HTTP " + status);
            }
            String body = new String(answer.body().readAllBytes(), UTF_8);
            Object reason =
                    body.startsWith("{") ? Utils.getObjectByPath(Utils.fromJSONString(body), true, "error/msg") : null;
            throw new SolrException(ErrorCode.SERVER_ERROR, reason != null ? reason.toString() : "HTTP " + status);
        }
    }

    private static SolrRequest<?> request(Action action, Map<String, String> more) {
        return new GenericSolrRequest(
                action.changes ? METHOD.POST : METHOD.GET,
                LexiconHandler.PATH,
                new ModifiableSolrParams(new MapSolrParams(more))
                        .set("action", action.toString())
                        .set(CommonParams.WT, "json"));
    }
}
