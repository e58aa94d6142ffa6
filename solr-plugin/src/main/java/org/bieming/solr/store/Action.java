package org.bieming.solr.store;

import java.util.Locale;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;

/** What the {@link LexiconHandler} can be asked to do. Replicas use the last three among themselves. */
enum Action {
    STATUS(false),
    DEPLOY(true),
    ROLLBACK(true),
    /** Stage the body on every replica, without making it live. */
    UPLOAD(true),
    /** Send a version's file. */
    DOWNLOAD(false),
    /** Fetch and load a version, without serving it yet. */
    STAGE(true),
    /** Serve the version that the history names. */
    ACTIVATE(true);

    final boolean changes;

    Action(boolean changes) {
        this.changes = changes;
    }

    static Action named(String name) {
        for (Action action : values()) {
            if (action.toString().equalsIgnoreCase(name)) {
                return action;
            }
        }
        throw new SolrException(
                ErrorCode.BAD_REQUEST, "Unknown action \"" + name + "\". Use status, deploy, upload or rollback.");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
