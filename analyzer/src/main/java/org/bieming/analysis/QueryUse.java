package org.bieming.analysis;

import java.util.Locale;

/**
 * What a query parser will make of a text's tokens. No one graph serves all uses without losing hits: a phrase needs a
 * name typed apart to be one branch, while {@code mm} needs each of its words to be a clause.
 */
public enum QueryUse {
    /** One exact phrase. */
    PHRASE,
    /** Clauses that must all match. */
    ALL_WORDS,
    /** Clauses of which some may be missing. */
    SOME_WORDS,
    /** Something that a graph would spoil, so nothing is added. Solr drops a phrase's slop, for one. */
    UNEXPANDED;

    static QueryUse named(String name) {
        for (QueryUse use : values()) {
            if (use.name().replace("_", "").equals(name.toUpperCase(Locale.ROOT))) {
                return use;
            }
        }
        throw new IllegalArgumentException("use must be phrase, allWords, someWords or unexpanded, not " + name);
    }
}
