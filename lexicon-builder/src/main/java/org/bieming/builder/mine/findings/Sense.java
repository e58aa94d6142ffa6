package org.bieming.builder.mine.findings;

import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.util.List;
import org.bieming.lexicon.Guard;

/**
 * Where a term with mixed uses means the name. An accepted candidate goes live under the guard; for a pending one, the
 * guard is an offer to the reviewer.
 *
 * @param keptShare the part of the term's documents in which the guard admits a use; 1 if nobody has counted
 * @param kept sentences of the crawl in which it admits the term
 * @param dropped sentences in which it does not
 */
public record Sense(
        @JsonSerialize(using = ToStringSerializer.class) Guard guard,
        double keptShare,
        List<String> kept,
        List<String> dropped) {
    /** Every use of the term. */
    public static final Sense ANY = of(Guard.NONE);

    /** The sense that a user's own guard stands for. */
    public static Sense of(Guard guard) {
        return new Sense(guard, 1, List.of(), List.of());
    }
}
