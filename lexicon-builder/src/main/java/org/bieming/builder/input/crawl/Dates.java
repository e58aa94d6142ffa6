package org.bieming.builder.input.crawl;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bieming.text.Folding;
import org.jspecify.annotations.Nullable;

/**
 * Reads the day out of a date or a time, as sites, databases and spreadsheets write them. The constants are the ways in
 * which one file may mean {@code 3/4/2021}.
 */
enum Dates {
    DAY_FIRST,
    MONTH_FIRST,
    /** Such a date is then no date, which is better than a wrong one. */
    UNKNOWN_ORDER;

    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final String MONTH = "(" + String.join("|", MONTHS) + ")[a-z]*";
    private static final Pattern YEAR_FIRST = Pattern.compile("(?<!\\d)(\\d{4}) ?[-/.年] ?(\\d\\d?) ?[-/.月] ?(\\d\\d?)");
    private static final Pattern COMPACT = Pattern.compile("((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)(?:\\d{6})?");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)[-/. ](\\d\\d?)[-/.,] ?(\\d{4})");
    private static final Pattern MONTH_THEN_DAY =
            Pattern.compile("\\b" + MONTH + "\\.? +(\\d\\d?)(?!\\d).{0,24}?(?<![+\\d-])(\\d{4})");
    private static final Pattern DAY_THEN_MONTH =
            Pattern.compile("\\b(\\d\\d?)[a-z]{0,2}[ -]" + MONTH + "[ ,.-]+(\\d{4})");
    private static final Pattern UNIX_TIME = Pattern.compile("(\\d{9,10})(?:\\d{3})?(?:\\.\\d+)?");
    private static final Pattern SPREADSHEET_DAY = Pattern.compile("([345]\\d{4})(?:\\.\\d+)?");
    private static final LocalDate SPREADSHEET_DAY_ZERO = LocalDate.of(1899, 12, 30);
    private static final int LONGEST = 100;

    /** The order that some of a file's dates prove, by a day past the twelfth. */
    static Dates of(List<String> cells) {
        long dayFirst =
                cells.stream().filter(cell -> DAY_FIRST.parse(cell) != null).count();
        long monthFirst =
                cells.stream().filter(cell -> MONTH_FIRST.parse(cell) != null).count();
        return dayFirst == monthFirst ? UNKNOWN_ORDER : dayFirst > monthFirst ? DAY_FIRST : MONTH_FIRST;
    }

    /** The day as written, whatever time zone follows it. That of a Unix time is UTC's. */
    @Nullable
    LocalDate parse(String cell) {
        try {
            return cell.isEmpty() || cell.length() > LONGEST ? null : day(Folding.fold(cell.strip()));
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }

    private @Nullable LocalDate day(String text) {
        Matcher date = YEAR_FIRST.matcher(text);
        if (date.find() || date.usePattern(COMPACT).matches()) {
            return day(date, 1, 2, 3);
        } else if (date.usePattern(UNIX_TIME).matches()) {
            return LocalDate.ofInstant(Instant.ofEpochSecond(Long.parseLong(date.group(1))), ZoneOffset.UTC);
        } else if (date.usePattern(SPREADSHEET_DAY).matches()) {
            return SPREADSHEET_DAY_ZERO.plusDays(Long.parseLong(date.group(1)));
        } else if (date.usePattern(YEAR_LAST).lookingAt()) {
            return this == UNKNOWN_ORDER ? null : this == DAY_FIRST ? day(date, 3, 2, 1) : day(date, 3, 1, 2);
        } else if (date.usePattern(DAY_THEN_MONTH).find(0)) {
            return day(date, 3, 2, 1);
        }
        return date.usePattern(MONTH_THEN_DAY).find(0) ? day(date, 3, 1, 2) : null;
    }

    private static LocalDate day(Matcher date, int yearGroup, int monthGroup, int dayGroup) {
        String month = date.group(monthGroup);
        return LocalDate.of(
                Integer.parseInt(date.group(yearGroup)),
                MONTHS.contains(month) ? MONTHS.indexOf(month) + 1 : Integer.parseInt(month),
                Integer.parseInt(date.group(dayGroup)));
    }
}
