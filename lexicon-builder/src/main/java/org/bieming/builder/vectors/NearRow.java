package org.bieming.builder.vectors;

/** A row that a search found, and its dot product with the query: the cosine, when both have length one. */
public record NearRow(int id, float similarity) {}
