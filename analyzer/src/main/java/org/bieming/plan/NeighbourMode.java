package org.bieming.plan;

import java.util.Locale;
import org.bieming.BadInputException;

/** Which neighbours in embedding space a search adds. */
public enum NeighbourMode {
    OFF,
    /** Only those that passed the same test as an accepted alias. */
    SAFE,
    /** Also the nearest others, similar products included, at a low weight. */
    RELATED;

    public static NeighbourMode named(String value) {
        for (NeighbourMode mode : values()) {
            if (mode.toString().equalsIgnoreCase(value)) {
                return mode;
            }
        }
        throw new BadInputException("Neighbours are safe, related or off, not \"" + value + "\".");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
