package org.bieming.solr.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.solr.common.SolrException;
import org.bieming.BadInputException;
import org.bieming.solr.store.Cluster.Peer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gets a core any version of its lexicon: from the node's memory, from its own disk, from the node's folder, from another
 * replica, or from another collection that has served it.
 *
 * @param files the core's own
 * @param nodeFiles copies that outlive the core, for the index that takes its place or is restored from its backup
 */
record LexiconStore(
        LexiconFiles files,
        LexiconFiles nodeFiles,
        NodeLexicons memory,
        Cluster cluster,
        NameRegister register,
        PeerClient client) {
    private static final Logger LOG = LoggerFactory.getLogger(LexiconStore.class);

    /** A core that is known to have a version, so that it is asked first. */
    record Holder(String cluster, String core) {}

    /** Checks and stores an upload. A damaged one raises {@link BadInputException} and leaves nothing behind. */
    Loaded accept(InputStream upload) throws IOException {
        try (LexiconFiles.Draft draft = files.newDraft()) {
            LexiconFiles.fill(draft.path(), upload);
            Loaded loaded = memory.share(() -> Loaded.read(draft.path(), "The uploaded lexicon"));
            draft.keepAs(loaded.version());
            return loaded;
        }
    }

    /** The version, which is on this core's disk afterwards. */
    Loaded get(String version) throws IOException {
        return get(version, new Holder(cluster.id(), ""));
    }

    /** The same for a version that is not live yet, which is spared while older leftovers are deleted. */
    Loaded stage(String version, Holder holder) throws IOException {
        Loaded loaded = get(version, holder);
        files.touch(version);
        files.prune(cluster.history().versions());
        return loaded;
    }

    /** The file that this core may hand out as that version. The node's folder holds other collections' too. */
    @Nullable
    Path fileOf(String version) throws IOException {
        if (files.has(version)) {
            return files.path(version);
        }
        return nodeFiles.has(version) && cluster.history().versions().contains(version)
                ? nodeFiles.path(version)
                : null;
    }

    /** Leaves copies of the history's files with the node, and deletes what is no longer needed. */
    void tidy(History history) throws IOException {
        files.prune(history.versions());
        for (String version : history.versions()) {
            if (files.has(version) && !nodeFiles.has(version)) {
                nodeFiles.copy(files, version);
            }
        }
        nodeFiles.prune(register.inUse().values().stream()
                .flatMap(named -> named.versions().stream())
                .toList());
    }

    /** A rollback must still work after every replica that saw the earlier versions has been replaced. */
    void gather(History history) {
        for (String version : history.earlier()) {
            try {
                if (!files.has(version)) {
                    get(version);
                }
            } catch (IOException | RuntimeException e) {
                LOG.warn("Keeping no copy of an earlier lexicon: {}", e.toString());
            }
        }
    }

    private Loaded get(String version, Holder holder) throws IOException {
        NodeLexicons.Reading reading = () -> readOrFetch(version, holder);
        return files.has(version) ? memory.findOrRead(version, reading) : memory.share(reading);
    }

    private Loaded readOrFetch(String version, Holder holder) throws IOException {
        List<String> failures = new ArrayList<>();
        for (LexiconFiles folder : List.of(files, nodeFiles)) {
            if (folder.has(version)) {
                try {
                    Loaded loaded = read(folder.path(version), version);
                    files.copy(folder, version);
                    return loaded;
                } catch (BadInputException damage) {
                    failures.add(String.valueOf(damage.getMessage()));
                }
            }
        }
        for (Peer peer : sources(version, holder)) {
            try (LexiconFiles.Draft draft = files.newDraft()) {
                client.download(peer, version, draft.path());
                Loaded loaded = read(draft.path(), version);
                draft.keepAs(version);
                return loaded;
            } catch (IOException | SolrException | BadInputException e) {
                failures.add(peer.core() + ": " + e.getMessage());
            }
        }
        throw new IOException("Found no sound copy of lexicon " + version + (failures.isEmpty() ? "" : " " + failures)
                + ". Deploy it again.");
    }

    private List<Peer> sources(String version, Holder holder) throws IOException {
        Set<Cluster> clusters = new LinkedHashSet<>(List.of(cluster, cluster.sibling(holder.cluster())));
        register.inUse().forEach((name, history) -> {
            if (history.versions().contains(version)) {
                clusters.add(cluster.sibling(name));
            }
        });
        List<Peer> peers = new ArrayList<>();
        clusters.forEach(one -> peers.addAll(one.peers()));
        peers.removeIf(peer -> !peer.onLiveNode());
        Collections.shuffle(peers);
        peers.sort(Comparator.comparing(peer -> !peer.core().equals(holder.core())));
        return peers;
    }

    private static Loaded read(Path file, String version) throws IOException {
        Loaded loaded = Loaded.read(file, "Lexicon " + version);
        if (!loaded.version().equals(version)) {
            throw new BadInputException("The file of lexicon " + version + " holds " + loaded.version() + ".");
        }
        return loaded;
    }
}
