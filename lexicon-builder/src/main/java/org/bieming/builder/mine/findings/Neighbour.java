package org.bieming.builder.mine.findings;

/**
 * A term near another in embedding space.
 *
 * @param safe whether it passed the same test as an accepted alias
 */
public record Neighbour(String term, String neighbour, double similarity, boolean safe) {}
