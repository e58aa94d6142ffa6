package org.bieming.analysis;

import java.util.Optional;

/**
 * The search server that the alias filter runs in, which knows what a token stream cannot show. It is found by the
 * service loader. With Lucene alone there is none, and the defaults apply.
 */
public interface QueryHost {
    /** How the request that this thread is answering uses a text. */
    default Optional<QueryUse> useOf(String text) {
        return Optional.empty();
    }

    /** Fails that request as the user's mistake, and returns what the filter should throw. */
    default RuntimeException refuse(String why) {
        return new IllegalArgumentException(why);
    }
}
