package org.bieming.solr.store;

import java.util.List;
import java.util.stream.Stream;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;

/** The live version of a collection's lexicon, followed by those that a rollback can return to. */
record History(List<String> versions) {
    /** The version of a collection to which nothing has been deployed. */
    static final String NONE = "none";

    static final History EMPTY = new History(List.of());

    private static final int LONGEST = 4;
    private static final String FORMAT = "v1:";

    static History parse(String stored) {
        if (stored.isEmpty()) {
            return EMPTY;
        }
        if (!stored.startsWith(FORMAT)) {
            throw new SolrException(
                    ErrorCode.SERVER_ERROR, "This plugin cannot read the lexicon history \"" + stored + "\".");
        }
        return new History(List.of(stored.substring(FORMAT.length()).split(",")));
    }

    String format() {
        return isEmpty() ? "" : FORMAT + String.join(",", versions);
    }

    boolean isEmpty() {
        return versions.isEmpty();
    }

    String live() {
        return isEmpty() ? NONE : versions.get(0);
    }

    List<String> earlier() {
        return versions.stream().skip(1).toList();
    }

    /** Deploying the live version again changes nothing, so a deploy can safely be repeated. */
    History deploy(String version) {
        return new History(Stream.concat(Stream.of(version), versions.stream())
                .distinct()
                .limit(LONGEST)
                .toList());
    }

    /** Forgets the live version, so that a second rollback goes further back instead of restoring it. */
    History rollBack() {
        if (versions.size() < 2) {
            throw new SolrException(ErrorCode.BAD_REQUEST, "There is no earlier lexicon to roll back to.");
        }
        return new History(earlier());
    }
}
