package org.bieming.builder.input.table;

import org.bieming.BadInputException;

/** Hears of each record that could not be read. */
@FunctionalInterface
public interface Malformed {
    /** For small files that people keep by hand, of which no line may be lost. */
    Malformed REFUSE = (place, fault) -> {
        throw new BadInputException(place + ": " + fault + ".");
    };

    void report(String place, String fault);
}
