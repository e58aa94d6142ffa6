package org.bieming.solr.store;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.solr.cloud.ZkController;
import org.apache.solr.common.cloud.Aliases;
import org.apache.solr.common.cloud.ClusterProperties;

/**
 * The register of a SolrCloud: a cluster property for each name, since that outlives both the alias and the collection.
 * A collection's own name is noted because an alias can take it over, but only an alias hands a lexicon on. So a
 * collection that is deleted and created again starts with none.
 */
record AliasRegister(CloudCluster cluster) implements NameRegister {
    private static final String PREFIX = "ext.bieming.lexicon.";

    @Override
    public Aliases stamp() {
        return cluster.zooKeeper().getZkStateReader().getAliases();
    }

    /** An alias of collections that serve different lexicons has none to hand on. */
    @Override
    public void remember(History history) throws IOException {
        Aliases aliases = stamp();
        for (String name : namesIn(aliases)) {
            boolean shared = true;
            for (String collection : aliases.resolveAliases(name)) {
                shared &= cluster.sibling(collection).history().live().equals(history.live());
            }
            if (shared) {
                properties().setClusterProperty(PREFIX + name, history.format());
            }
        }
    }

    @Override
    public History inherited() throws IOException {
        Aliases aliases = stamp();
        for (String name : namesIn(aliases)) {
            String stored = aliases.hasAlias(name) ? properties().getClusterProperty(PREFIX + name, "") : "";
            if (!stored.isEmpty()) {
                return History.parse(stored);
            }
        }
        return History.EMPTY;
    }

    @Override
    public Map<String, History> inUse() throws IOException {
        ZkController zooKeeper = cluster.zooKeeper();
        Map<String, History> byName = new TreeMap<>();
        properties().getClusterProperties().forEach((key, stored) -> {
            String name = key.startsWith(PREFIX) ? key.substring(PREFIX.length()) : "";
            if (stamp().hasAlias(name) || zooKeeper.getClusterState().hasCollection(name)) {
                byName.put(name, History.parse(stored.toString()));
            }
        });
        return byName;
    }

    private List<String> namesIn(Aliases aliases) {
        return Stream.concat(Stream.of(cluster.id()), aliases.getCollectionAliasListMap().keySet().stream())
                .distinct()
                .filter(name -> aliases.resolveAliases(name).contains(cluster.id()))
                .toList();
    }

    private ClusterProperties properties() {
        return new ClusterProperties(cluster.zooKeeper().getZkClient());
    }
}
