package org.bieming.builder.input.table;

import java.util.Locale;
import org.bieming.BadInputException;

/** What no real input comes near. Within these, reading any file fits a heap of 256 MB. */
public final class InputLimits {
    /** The characters of one line, row, JSON record or saved page. */
    public static final int RECORD = 4_000_000;

    public static final int NESTING = 64;

    /** How many times its size a file may unpack to, beyond {@link #FREE_INFLATION} bytes. */
    static final int INFLATION_RATIO = 200;

    static final int FREE_INFLATION = 16 << 20;

    private InputLimits() {}

    public static BadInputException recordTooLong(String place) {
        return new BadInputException(String.format(
                Locale.ROOT,
                "%s: a record is longer than the limit of %,d characters. Split it, or look for a quote that is never"
                        + " closed.",
                place,
                RECORD));
    }

    static void checkInflation(String file, long packed, long unpacked) {
        if (unpacked > FREE_INFLATION + packed * INFLATION_RATIO) {
            throw new BadInputException(file + " unpacks to more than the limit of " + INFLATION_RATIO
                    + " times its size. If you trust it, unpack it first.");
        }
    }
}
