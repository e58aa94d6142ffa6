package org.bieming.solr.store;

import java.io.IOException;
import java.util.List;

/** The cores that serve one lexicon together, as one core sees them: a collection, or a standalone core alone. */
interface Cluster {
    /** A core other than the one that is looking. */
    record Peer(String core, String url, boolean onLiveNode) {}

    /** The same for all cores of this cluster, and for no other core. */
    String id();

    /** Read afresh at each call. */
    History history() throws IOException;

    /** Writes the history if it is still the one expected, and returns whether it was. */
    boolean replace(History expected, History next) throws IOException;

    List<Peer> peers();

    /** Another collection of the same SolrCloud. One that does not exist has no peers. */
    Cluster sibling(String collection);
}
