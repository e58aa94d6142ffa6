package org.bieming.lexicon;

import java.util.Locale;
import org.bieming.text.UnitSequence;

/**
 * A word that tells the sense of an alias by standing in some place.
 *
 * @param against whether it shows that the alias does not mean the name
 */
public record Cue(Place place, boolean against, UnitSequence word) {
    /** How many positions may lie between an alias and a word that is near it. It is part of the lexicon's format. */
    public static final int REACH = 20;

    /** Where the alias stands, seen from the word. */
    public enum Place {
        /** Straight after it, with no punctuation between. */
        AFTER,
        /** Straight before it. */
        BEFORE,
        /** Within {@link #REACH} of it on either side, in the same field. */
        NEAR,
        /** Anywhere in a document that has it in any searched field, such as the title or the product's name. */
        WITH;

        /**
         * Whether a word of this length stands so to the alias at the positions from {@code start} up to {@code end}.
         * {@link #WITH} is no matter of positions, and never holds here.
         */
        public boolean holds(int start, int end, int length, Starts word) {
            return switch (this) {
                case AFTER -> word.anyBetween(start - length, start - length);
                case BEFORE -> word.anyBetween(end, end);
                case NEAR ->
                    word.anyBetween(start - length - REACH, start - length) || word.anyBetween(end, end + REACH);
                case WITH -> false;
            };
        }
    }

    /** The positions at which a word starts in one field. */
    @FunctionalInterface
    public interface Starts {
        /** Both bounds are included. */
        boolean anyBetween(int first, int last);
    }

    public Cue(Place place, boolean against, String word) {
        this(place, against, new UnitSequence(word));
    }

    /** How a guard's text introduces such cues: "not after". */
    String heading() {
        return (against ? "not " : "") + place.name().toLowerCase(Locale.ROOT);
    }
}
