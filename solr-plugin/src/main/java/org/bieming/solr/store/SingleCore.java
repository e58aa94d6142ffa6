package org.bieming.solr.store;

import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.apache.solr.core.CoreContainer;

/** A core of a standalone Solr, which keeps its history in a file beside its lexicons. */
final class SingleCore implements Cluster {
    private static final String FILE = "history";

    private final String id = UUID.randomUUID().toString();
    private final LexiconFiles files;

    /** The node's, since a core and its reloaded self run side by side for a moment. */
    private final Object writing;

    SingleCore(LexiconFiles files, CoreContainer node) {
        this.files = files;
        writing = node.getObjectCache().computeIfAbsent("bieming.history", Object.class, key -> new Object());
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public History history() throws IOException {
        return files.readHistory(FILE);
    }

    @Override
    public boolean replace(History expected, History next) throws IOException {
        synchronized (writing) {
            boolean asExpected = history().equals(expected);
            if (asExpected) {
                files.writeHistory(FILE, next);
            }
            return asExpected;
        }
    }

    @Override
    public List<Peer> peers() {
        return List.of();
    }

    /** A standalone core has no other to turn to. */
    @Override
    public Cluster sibling(String collection) {
        return this;
    }
}
