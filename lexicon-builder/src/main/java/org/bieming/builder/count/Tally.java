package org.bieming.builder.count;

/**
 * Numbers of reviews of one product.
 *
 * @param listed those that hang on its listings, or on those of its models
 * @param byName those that a search for its name finds with aliases and neighbours off
 * @param withAliases those that a default search for its name finds
 */
public record Tally(long listed, long byName, long withAliases) {
    public static final Tally NONE = new Tally(0, 0, 0);

    public Tally plus(Tally other) {
        return new Tally(listed + other.listed, byName + other.byName, withAliases + other.withAliases);
    }
}
