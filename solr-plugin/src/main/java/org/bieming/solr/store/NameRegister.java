package org.bieming.solr.store;

import java.io.IOException;
import java.util.Map;

/**
 * Remembers the history that was served under each name that users search: a core's, a collection's or an alias. When a
 * name passes to a new index, as after reindexing, that index can so take over the lexicon.
 */
interface NameRegister {
    /** Cheap enough for every request, and equal to the last one as long as no name has passed to or from this core. */
    Object stamp();

    /** Notes the history under the names that lead to this core. */
    void remember(History history) throws IOException;

    /** What was last served under a name that has since passed to this core. It is empty if nothing was. */
    History inherited() throws IOException;

    /** The history under each name that is still in use. */
    Map<String, History> inUse() throws IOException;
}
