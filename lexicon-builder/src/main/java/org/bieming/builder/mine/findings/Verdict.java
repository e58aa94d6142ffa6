package org.bieming.builder.mine.findings;

import org.bieming.lexicon.Guard;

/**
 * A user's decision on one pair. It outranks every score.
 *
 * @param guard where an accepted alias counts. It replaces the miner's, so with none every use does
 * @param oneWay whether the name finds an accepted alias, and not the reverse
 */
public record Verdict(String name, String alias, Decision decision, Guard guard, boolean oneWay) {
    /** {@code RIVAL} rejects the pair, and also shields the name from the term. */
    public enum Decision {
        ACCEPT,
        REJECT,
        RIVAL
    }

    /** A verdict on every use of the term, both ways. */
    public Verdict(String name, String alias, Decision decision) {
        this(name, alias, decision, Guard.NONE, false);
    }

    /** Whether it accepts the pair in part only, and so does not say that the two are one thing. */
    public boolean isPartial() {
        return oneWay || !guard.isNone();
    }

    /** The same verdict on another pair. */
    public Verdict on(String otherName, String otherAlias) {
        return new Verdict(otherName, otherAlias, decision, guard, oneWay);
    }
}
