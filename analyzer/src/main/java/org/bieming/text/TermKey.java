package org.bieming.text;

/**
 * The key by which two spellings are the same term, in the builder, the lexicon and the parser alike: the folded {@link
 * Units} with nothing between them. So "SK-II" and "skii" are one term, as are 餅乾 and 饼干. Of punctuation only a
 * {@link #POINT} between digits is kept, since 1.5 is not 15; but 1,299 is 1299.
 */
public final class TermKey {
    /** Stands for any punctuation between two runs of digits. */
    public static final char POINT = '.';

    private TermKey() {}

    /** A key is its own key. It is empty if the spelling holds nothing that can be searched for. */
    public static String of(CharSequence spelling) {
        if (isPlain(spelling)) {
            return Folding.fold(spelling);
        }
        StringBuilder key = new StringBuilder(spelling.length());
        for (Units units = new Units().reset(spelling); units.next(); ) {
            append(units, key);
        }
        return key.toString();
    }

    /** Whether it is only common Han characters and the letters a to z, as most terms are. Folding gives its key. */
    public static boolean isPlain(CharSequence spelling) {
        for (int i = 0; i < spelling.length(); i++) {
            char c = spelling.charAt(i);
            if ((c < '一' || c > '鿿') && !English.isLetter(c)) {
                return false;
            }
        }
        return true;
    }

    /** Adds the scanner's unit to the key of the units before it, and returns where in the key the unit starts. */
    public static int append(Units unit, StringBuilder key) {
        if (unit.gap() == Units.Gap.BREAK
                && unit.kind() == Units.Kind.DIGITS
                && unit.continuesKind()
                && unit.separator() != Units.Separator.THOUSANDS) {
            key.append(POINT);
        }
        return key.append(unit.buffer(), 0, unit.length()).length() - unit.length();
    }
}
