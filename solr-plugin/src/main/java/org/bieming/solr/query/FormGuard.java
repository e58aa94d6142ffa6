package org.bieming.solr.query;

import java.util.List;
import org.bieming.lexicon.Cue;
import org.bieming.lexicon.Guard;

/**
 * A guard as the index holds its words.
 *
 * @param words one for each cue that the index keeps anything of, and for each field that the cue may stand in
 */
public record FormGuard(Guard guard, List<IndexedCue> words) {
    public static final FormGuard NONE = new FormGuard(Guard.NONE, List.of());

    /** A cue, and its word in one field. */
    public record IndexedCue(Cue cue, String field, Phrase phrase) {
        boolean isPositional() {
            return cue.place() != Cue.Place.WITH;
        }
    }

    boolean isNone() {
        return guard.isNone();
    }

    @Override
    public String toString() {
        return isNone() ? "" : " if {" + guard + "}";
    }
}
