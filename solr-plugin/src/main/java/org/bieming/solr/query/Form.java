package org.bieming.solr.query;

import java.util.List;

/**
 * One way to satisfy a {@link Slot}.
 *
 * @param weight what a match adds to the slot's frequency
 * @param setsRarity whether its document frequency counts towards the slot's. A neighbour's does not
 * @param shields a match that lies inside a match of one of these is no match
 * @param gapAfter the empty positions that a match is known to have after it, which the next slot passes at no cost
 * @param guard a match that it does not admit is no match
 */
public record Form(
        Phrase phrase, float weight, boolean setsRarity, List<Phrase> shields, int gapAfter, FormGuard guard) {
    /** A form with no guard. */
    public Form(Phrase phrase, float weight, boolean setsRarity, List<Phrase> shields, int gapAfter) {
        this(phrase, weight, setsRarity, shields, gapAfter, FormGuard.NONE);
    }

    /** Whether it is one term, every match of which counts. */
    boolean isPlainTerm() {
        return phrase.parts().size() == 1 && shields.isEmpty() && guard.isNone();
    }

    @Override
    public String toString() {
        return phrase + (weight == 1 ? "" : "^" + weight) + (shields.isEmpty() ? "" : " not in " + shields) + guard;
    }
}
