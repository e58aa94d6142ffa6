package org.bieming.analysis;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.ServiceLoader;

/**
 * The search server that the tokenizer and the alias filter run in, which knows what a token stream cannot show. With
 * Lucene alone there is none, and the defaults apply.
 */
public interface QueryHost {
    QueryHost NONE = new QueryHost() {};

    /** The one that the service loader finds. */
    static QueryHost find() {
        return ServiceLoader.load(QueryHost.class, QueryHost.class.getClassLoader())
                .findFirst()
                .orElse(NONE);
    }

    /** The most clauses that a query may have, if a text of this length may be a query that is being parsed. */
    default OptionalInt maxClauses(int length) {
        return OptionalInt.empty();
    }

    /** How the request that this thread is answering uses a text. */
    default Optional<QueryUse> useOf(String text) {
        return Optional.empty();
    }

    /** Fails that request as the user's mistake, and returns what the caller should throw. */
    default RuntimeException refuse(String why) {
        return new IllegalArgumentException(why);
    }
}
