package org.bieming.solr.store;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.apache.solr.common.SolrException;
import org.bieming.solr.store.Cluster.Peer;
import org.bieming.solr.store.LexiconStore.Holder;

/**
 * Puts one question to all the other replicas of a cluster at once.
 *
 * @param self the core that asks
 */
record Replicas(String self, PeerClient client, Executor background) {
    private interface Question {
        Map<String, Object> ask(Peer peer) throws IOException;
    }

    List<ReplicaState> status(Cluster cluster) {
        return askAll(cluster, client::status);
    }

    List<ReplicaState> stage(Cluster cluster, String version, Holder holder) {
        return askAll(cluster, peer -> client.stage(peer, version, holder));
    }

    List<ReplicaState> activate(Cluster cluster) {
        return askAll(cluster, client::activate);
    }

    private List<ReplicaState> askAll(Cluster cluster, Question question) {
        List<CompletableFuture<ReplicaState>> answers = cluster.peers().stream()
                .map(peer -> CompletableFuture.supplyAsync(() -> ask(peer, question), background))
                .toList();
        return answers.stream().map(CompletableFuture::join).toList();
    }

    private static ReplicaState ask(Peer peer, Question question) {
        try {
            return peer.onLiveNode()
                    ? new ReplicaState(peer.core(), question.ask(peer))
                    : ReplicaState.silent(peer.core(), "Its node is down.");
        } catch (IOException e) {
            return ReplicaState.silent(peer.core(), "It does not answer: " + e.getMessage());
        } catch (SolrException e) {
            return ReplicaState.refusing(peer.core(), String.valueOf(e.getMessage()));
        }
    }
}
