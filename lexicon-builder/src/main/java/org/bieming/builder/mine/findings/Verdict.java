package org.bieming.builder.mine.findings;

/** A user's decision on one pair. It outranks every score. */
public record Verdict(String name, String alias, Decision decision) {
    /** {@code RIVAL} rejects the pair, and also shields the name from the term. */
    public enum Decision {
        ACCEPT,
        REJECT,
        RIVAL
    }

    /** The same verdict on another pair. */
    public Verdict on(String otherName, String otherAlias) {
        return new Verdict(otherName, otherAlias, decision);
    }
}
