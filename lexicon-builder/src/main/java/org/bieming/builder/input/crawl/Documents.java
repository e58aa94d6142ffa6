package org.bieming.builder.input.crawl;

import java.util.function.Consumer;

/** Documents that can be streamed any number of times, in the same order each time. */
@FunctionalInterface
public interface Documents {
    void forEach(Consumer<Document> action);
}
