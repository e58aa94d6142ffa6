package org.bieming.cli.dryrun;

import picocli.CommandLine.TypeConversionException;

/** A number of hits, or a percentage of those that a name has now. */
record HitLimit(String text) {
    HitLimit {
        if (!text.matches("\\d+|\\d+(\\.\\d+)?%")) {
            throw new TypeConversionException(
                    "\"" + text + "\" is neither a number of hits, such as 50, nor a share, such as 10%.");
        }
    }

    boolean isPassedBy(int hits, int now) {
        double amount = Double.parseDouble(text.replace("%", ""));
        return text.endsWith("%") ? 100.0 * hits > amount * now : hits > amount;
    }
}
