package org.bieming.solr.store;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.solr.cloud.ZkController;
import org.apache.solr.common.cloud.ClusterState;
import org.apache.solr.common.cloud.CollectionProperties;
import org.apache.solr.common.cloud.DocCollection;
import org.apache.solr.common.cloud.ZkStateReader;
import org.apache.solr.common.util.Utils;
import org.apache.zookeeper.KeeperException;

/**
 * A SolrCloud collection. ZooKeeper holds the history as a collection property, which Solr's backups include, and never
 * a lexicon.
 *
 * @param self the core that is looking
 */
record CloudCluster(ZkController zooKeeper, String id, String self) implements Cluster {
    private static final String PROPERTY = "bieming.lexicon";

    @Override
    public History history() throws IOException {
        return History.parse(new CollectionProperties(zooKeeper.getZkClient()).getCollectionProperty(id, PROPERTY, ""));
    }

    /** Solr's own way to set a collection property takes no expected value. */
    @Override
    @SuppressWarnings("unchecked")
    public boolean replace(History expected, History next) throws IOException {
        String path = ZkStateReader.COLLECTIONS_ZKNODE + "/" + id + "/" + ZkStateReader.COLLECTION_PROPS_ZKNODE;
        AtomicBoolean asExpected = new AtomicBoolean();
        try {
            zooKeeper.getZkClient().atomicUpdate(path, stored -> {
                Map<String, String> properties =
                        new HashMap<>(stored == null ? Map.of() : (Map<String, String>) Utils.fromJSON(stored));
                asExpected.set(
                        History.parse(properties.getOrDefault(PROPERTY, "")).equals(expected));
                properties.put(PROPERTY, next.format());
                return asExpected.get() ? Utils.toJSON(properties) : null;
            });
        } catch (KeeperException e) {
            throw new IOException("ZooKeeper did not store the lexicon's version: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("Interrupted while storing the lexicon's version.", e);
        }
        return asExpected.get();
    }

    @Override
    public List<Peer> peers() {
        ClusterState state = zooKeeper.getClusterState();
        DocCollection collection = state.getCollectionOrNull(id);
        if (collection == null) {
            return List.of();
        }
        return collection.getSlices().stream()
                .flatMap(shard -> shard.getReplicas().stream())
                .filter(replica -> !replica.getCoreName().equals(self))
                .map(replica -> new Peer(
                        replica.getCoreName(),
                        replica.getBaseUrl() + "/" + replica.getCoreName(),
                        state.liveNodesContain(replica.getNodeName())))
                .toList();
    }

    @Override
    public Cluster sibling(String collection) {
        return new CloudCluster(zooKeeper, collection, self);
    }
}
