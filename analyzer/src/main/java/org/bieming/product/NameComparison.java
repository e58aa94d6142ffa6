package org.bieming.product;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bieming.text.English;
import org.bieming.text.Numerals;

/** Decides what a term is to a name, by which of the two has a number. */
record NameComparison(NameReading name, NameReading term) {
    /** Up to this many letters before a number, or as a whole name in capitals, are a code and no word. */
    private static final int LONGEST_CODE = 3;

    private static final Pattern ENDS_IN_CODE = Pattern.compile("(?s)(.*[^A-Za-z])?[A-Z]{" + LONGEST_CODE + "}");

    Kinship kinship() {
        if (name.notationKey().equals(term.notationKey())) {
            return Kinship.SAME;
        }
        if (name.numbers().isEmpty()) {
            return term.numbers().isEmpty() ? withNoNumber() : withNumberAdded();
        }
        return term.numbers().isEmpty() ? withNumberLost() : withTwoNumbers();
    }

    private Kinship withTwoNumbers() {
        if (hasOtherSeries()) {
            return Kinship.SIBLING;
        }
        if (!String.join("", name.numbers()).equals(String.join("", term.numbers()))) {
            // One of several numbers may stand for all: 小七 for 7-11.
            return siblingUnless(Collections.indexOfSubList(name.numbers(), term.numbers()) >= 0);
        }
        String variant = String.join("", term.variant());
        boolean marked = isMark(name.variant())
                || isMark(term.variant())
                || (name.variant().isEmpty() && isCode(variant));
        if (marked && !shortensVariant(variant)) {
            return Kinship.SIBLING;
        }
        return siblingUnless(!dropsSeries());
    }

    /**
     * A brand with the number but without the series' letters is the plainer model: Galaxy 8 is not Galaxy Note 8. A
     * clipped word (ip11) is a short form, and so is a Chinese title that loses its end (暗黑4).
     */
    private boolean dropsSeries() {
        String kept = term.stem();
        return !kept.isEmpty()
                && name.stem().startsWith(kept)
                && (!English.isRun(kept) || kept.length() > LONGEST_CODE)
                && English.isRun(name.stem().substring(kept.length()))
                && (kept.equals(name.brand()) || name.stem().length() - kept.length() > LONGEST_CODE);
    }

    private Kinship withNumberLost() {
        if (name.stem().startsWith(term.notationKey()) && (name.variant().isEmpty() || isMark(name.variant()))) {
            return Kinship.FAMILY;
        }
        boolean otherCode = isCode(afterStem()) && !isRoman(afterStem(), name.numbers());
        return siblingUnless(!otherCode && name.editions().containsAll(term.editions()));
    }

    private Kinship withNumberAdded() {
        if (term.notationKey().startsWith(name.notationKey())) {
            return Kinship.CHILD;
        }
        boolean numberForCode = name.isModel()
                && term.stem().equals(name.stem())
                && !isRoman(name.variant().get(0), term.numbers());
        return siblingUnless(!numberForCode && !addsEdition());
    }

    private Kinship withNoNumber() {
        if (!name.isModel()) {
            if (term.isModel()
                    && term.stem().equals(name.stem())
                    && !term.editions().isEmpty()) {
                return Kinship.CHILD;
            }
            return siblingUnless(!addsEdition() && !isCodeOneLetterAway());
        }
        if (term.notationKey().equals(name.stem())) {
            return Kinship.FAMILY;
        }
        boolean ownVariant =
                isCode(afterStem()) || (term.isModel() && term.stem().equals(name.stem()));
        return siblingUnless(ownVariant ? shortensVariant(afterStem()) : !addsEdition());
    }

    /**
     * A series may be shortened (Mate 40 is M40) or follow a brand's initials (hwp30). It may not change its letters,
     * and no code may come between it and the number (荣耀V10 for 荣耀10).
     */
    private boolean hasOtherSeries() {
        String own = name.series();
        String other = term.series();
        if (term.brand().equals(name.stem()) && isCode(other)) {
            return true;
        }
        if (!English.isRun(own) || !English.isRun(other) || other.endsWith(own)) {
            return false;
        }
        boolean codes = own.length() <= LONGEST_CODE && other.length() <= LONGEST_CODE;
        return (codes && (own.length() == other.length() || isCode(own)))
                || ((codes || other.length() == 1) && !isSubsequence(other, name.stem()));
    }

    /** TSX and TLX, alone or after the same brand. */
    private boolean isCodeOneLetterAway() {
        String own = name.series();
        String other = term.series();
        return own.length() == LONGEST_CODE
                && other.length() == LONGEST_CODE
                && ENDS_IN_CODE.matcher(name.written()).matches()
                && IntStream.range(0, own.length())
                                .filter(i -> own.charAt(i) != other.charAt(i))
                                .count()
                        == 1;
    }

    /** An edition that the name lacks, in a term that starts as the name does. */
    private boolean addsEdition() {
        return !name.editions().containsAll(term.editions()) && name.stem().regionMatches(0, term.stem(), 0, 2);
    }

    /** A variant may be shortened (Pro Max is pm), but no word of it may be lost, and no letter of a last code. */
    private boolean shortensVariant(String shortened) {
        List<String> words = name.variant();
        String full = String.join("", words);
        if (!English.isRun(full)) {
            return isSubsequence(shortened, full) && shortened.isEmpty() == full.isEmpty();
        }
        String needed = words.size() == 1 && isCode(full)
                ? full
                : words.stream().map(word -> word.substring(0, 1)).collect(Collectors.joining());
        return isSubsequence(shortened, full) && isSubsequence(needed, shortened);
    }

    /** What the term puts after the name's brand and series; empty if it starts otherwise, or they are too short. */
    private String afterStem() {
        String stem = name.stem();
        boolean telling = stem.length() >= (English.isRun(stem) ? LONGEST_CODE : 2);
        return telling && term.notationKey().startsWith(stem)
                ? term.notationKey().substring(stem.length())
                : "";
    }

    /** Whether what follows a number marks a model (9X, 14 Pro, 6S Plus, 20青春版), and is not just a word (5 Series, 58同城). */
    private static boolean isMark(List<String> variant) {
        return !variant.isEmpty()
                && ((variant.get(0).length() == 1 && English.isRun(variant.get(0)))
                        || String.join("", variant).endsWith("版")
                        || variant.stream().anyMatch(NamePart::isEdition));
    }

    private static boolean isRoman(String code, List<String> numbers) {
        return Numerals.parseDigits(numbers.get(0)).stream()
                .anyMatch(number -> Numerals.roman(number).equals(code));
    }

    private static boolean isCode(String text) {
        return text.length() <= 2 && English.isRun(text);
    }

    private static boolean isSubsequence(String part, String whole) {
        int at = -1;
        for (int i = 0; i < part.length(); i++) {
            at = whole.indexOf(part.charAt(i), at + 1);
            if (at < 0) {
                return false;
            }
        }
        return true;
    }

    private static Kinship siblingUnless(boolean agrees) {
        return agrees ? Kinship.POSSIBLE : Kinship.SIBLING;
    }
}
