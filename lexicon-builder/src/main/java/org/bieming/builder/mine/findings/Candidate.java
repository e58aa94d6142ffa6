package org.bieming.builder.mine.findings;

/**
 * A term that may be an alias of a name.
 *
 * @param name as the catalogue spells it
 * @param alias as the text most often spells it
 * @param score the probability that it is one
 */
public record Candidate(String name, String alias, double score, Status status, Evidence evidence) {}
