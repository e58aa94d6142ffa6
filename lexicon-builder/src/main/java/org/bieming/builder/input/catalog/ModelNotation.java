package org.bieming.builder.input.catalog;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites what titles spell out at length as reviewers write it. */
final class ModelNotation {
    /** The number belongs to a letter that stands alone, and else goes last. */
    private static final Pattern ORDINAL = Pattern.compile(
            "(?i)(?:(?<letter>\\D*? [a-z])(?<edition> \\D+?)??|(?<words>\\D+?)) ?\\(?(?<number>\\d+)(?:st|nd|rd|th) gen(?:eration)?\\.?\\)?");

    private static final Pattern DOUBLED_PLUS = Pattern.compile("(?i)\\+ ?(?=plus)");

    private ModelNotation() {}

    static boolean isRoundabout(String model) {
        return !plain(model).equals(model);
    }

    /**
     * Moto E4 Plus for Moto E Plus (4th Gen), Echo Dot 3 for Echo Dot 3rd Generation, Pixel for Pixel 1st Gen, and S10
     * Plus for S10+ Plus. Any other model stays as it is.
     */
    static String plain(String model) {
        Matcher parts = ORDINAL.matcher(model);
        if (!parts.matches()) {
            return DOUBLED_PLUS.matcher(model).replaceFirst(" ");
        }
        String number = parts.group("number").equals("1") ? "" : parts.group("number");
        return parts.replaceFirst(
                        parts.group("words") == null ? "${letter}" + number + "${edition}" : "${words} " + number)
                .strip();
    }
}
