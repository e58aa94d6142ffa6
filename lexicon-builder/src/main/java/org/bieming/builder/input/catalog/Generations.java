package org.bieming.builder.input.catalog;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An ordinal generation is a model's number in another notation. */
final class Generations {
    /** The number belongs to a letter that stands alone, and else goes last. */
    private static final Pattern ORDINAL = Pattern.compile(
            "(?i)(?:(?<letter>\\D*? [a-z])(?<edition> \\D+?)??|(?<words>\\D+?)) ?\\(?(?<number>\\d+)(?:st|nd|rd|th) gen(?:eration)?\\.?\\)?");

    private Generations() {}

    static boolean isOrdinal(String model) {
        return ORDINAL.matcher(model).matches();
    }

    /**
     * Moto E4 Plus for Moto E Plus (4th Gen), Echo Dot 3 for Echo Dot 3rd Generation, and Pixel for Pixel 1st Gen. Any
     * other model stays as it is.
     */
    static String asNumber(String model) {
        Matcher parts = ORDINAL.matcher(model);
        if (!parts.matches()) {
            return model;
        }
        String number = parts.group("number").equals("1") ? "" : parts.group("number");
        return parts.replaceFirst(
                        parts.group("words") == null ? "${letter}" + number + "${edition}" : "${words} " + number)
                .strip();
    }
}
