package org.bieming.plan;

/** What the searched documents hold. */
@FunctionalInterface
public interface IndexedWords {
    /** For a search that has no index to ask. */
    IndexedWords ANYTHING = text -> 1;

    /** At most how many documents hold the text. */
    int documents(String text);

    /** For what depends on the answers of {@link #documents}. */
    default Memory memory() {
        return Memory.NONE;
    }

    default boolean has(String text) {
        return documents(text) > 0;
    }
}
