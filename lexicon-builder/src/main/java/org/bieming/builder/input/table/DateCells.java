package org.bieming.builder.input.table;

import java.util.regex.Pattern;
import org.bieming.builder.work.Progress;

/** Notices a term that a spreadsheet has taken for a date, as it takes 7-11. What the term was cannot be told. */
public final class DateCells {
    private static final String MONTH = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";

    private static final Pattern DATE = Pattern.compile(
            "(\\d{4}年)?\\d\\d?月\\d\\d?日|\\d\\d?[- ]" + MONTH + "(-\\d+)?|" + MONTH
                    + "-\\d\\d|(\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/.]\\d\\d?[-/.]\\d{4}|\\d\\d?/\\d\\d?/\\d\\d)([ T]\\d\\d?:[\\d:]+)?");

    private DateCells() {}

    public static void report(String term, String place, Progress progress) {
        if (DATE.matcher(term).matches()) {
            progress.note(place + ": \"" + term + "\" looks like a date. If a spreadsheet made it from a name such as"
                    + " 7-11, format the column as text and type the name again.");
        }
    }
}
