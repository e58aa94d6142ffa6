package org.bieming.builder.mine.findings;

/**
 * A term near another in embedding space.
 *
 * @param safe whether it adds hits by default. Only the findings of version 0.1.0 hold such neighbours
 */
public record Neighbour(String term, String neighbour, double similarity, boolean safe) {}
