package org.bieming.text;

import java.nio.CharBuffer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Scans text as units: a CJK character, an emoji, a run of letters, a run of digits, or a {@code +}, {@code #} or
 * {@code $} attached to a run. A name is a sequence of units, however a segmenter would cut it.
 *
 * <pre>{@code
 * Units units = new Units();
 * for (units.reset("iPhone 14很好"); units.next(); ) {
 *     use(units.text(), units.start(), units.end(), units.gap()); // iphone, 14, 很, 好
 * }
 * }</pre>
 *
 * <p>Units are folded as they are read, and offsets are those of the text as given. A unit may be longer or shorter than
 * its text, and <b>the units of one character share its offsets</b>: ㎡ is {@code m} and {@code 2}. On most text a scanner
 * allocates nothing once its buffers have grown. It belongs to one thread. What counts as a unit is part of the index format.
 */
public final class Units {
    /** A longer run of letters or digits is cut into several units. */
    public static final int MAX_RUN = 128;

    /** What a unit is made of. */
    public enum Kind {
        /** One Han, kana, Hangul or Bopomofo character. */
        CJK,
        EMOJI,
        LETTERS,
        DIGITS,
        /** One {@code +}, {@code #} or {@code $} straight after letters, digits or another such symbol. */
        SYMBOL;

        /** Whether spaces and hyphens beside such a unit are optional. */
        public boolean isAlphanumeric() {
            return this != CJK && this != EMOJI;
        }
    }

    /** What separates a unit from the one before. */
    public enum Gap {
        NONE,
        /** Spaces and hyphens beside letters or digits, which a name matches with or without. */
        OPTIONAL,
        /** Punctuation, a line break, a space between two CJK characters, or the start of the text. */
        BREAK
    }

    /** What joins a run of digits to the one before, as parts of one number. Its gap is a {@link Gap#BREAK}. */
    public enum Separator {
        NONE,
        DECIMAL,
        /** An ASCII comma before just three digits. The Chinese comma parts clauses, and never digits. */
        THOUSANDS
    }

    /** After a model's number and a comma, these are its memory and no thousands: iPhone 14,128G. */
    private static final Pattern CAPACITY = Pattern.compile("(128|256|512) ?[gG]");

    private char[] copy = new char[0];
    private char[] text = copy;
    private int limit;
    private int cursor;
    private @Nullable Compatibility rewritten;

    private final char[] folded = new char[MAX_RUN + 1];
    private int length;
    private int start;
    private int end;
    private boolean first;
    private boolean continuesKind;
    private Kind kind = Kind.CJK;
    private Gap gap = Gap.BREAK;
    private Separator separator = Separator.NONE;

    /** Starts again on a copy of the text. */
    public Units reset(CharSequence characters) {
        int size = characters.length();
        if (copy.length < size) {
            copy = new char[Math.max(size, copy.length * 2)];
        }
        characters.toString().getChars(0, size, copy, 0);
        return reset(copy, 0, size);
    }

    /** Starts again on part of an array, which is not copied. Offsets are indexes into the array. */
    public Units reset(char[] characters, int from, int to) {
        rewritten = Compatibility.mayChange(characters, from, to) ? new Compatibility(characters, from, to) : null;
        text = rewritten == null ? characters : rewritten.characters();
        cursor = rewritten == null ? from : 0;
        limit = rewritten == null ? to : text.length;
        first = true;
        return this;
    }

    /** Moves to the next unit, if there is one. */
    public boolean next() {
        boolean spaced = false;
        boolean broken = first;
        while (cursor < limit) {
            int at = cursor;
            int codePoint = Character.codePointAt(text, at, limit);
            cursor += Character.charCount(codePoint);
            switch (CharacterClass.of(codePoint)) {
                case CharacterClass.CJK -> {
                    return begin(Kind.CJK, codePoint, at, spaced, broken);
                }
                case CharacterClass.EMOJI -> {
                    begin(Kind.EMOJI, codePoint, at, spaced, broken);
                    return extend(CharacterClass.IGNORABLE);
                }
                case CharacterClass.LETTER -> {
                    begin(Kind.LETTERS, codePoint, at, spaced, broken);
                    return extend(CharacterClass.LETTER);
                }
                case CharacterClass.DIGIT -> {
                    boolean mayContinue = !first && kind == Kind.DIGITS && at == end + 1;
                    boolean mayGroup = separator == Separator.THOUSANDS
                            || (separator == Separator.NONE && length <= 3 && folded[0] != '0');
                    begin(Kind.DIGITS, codePoint, at, spaced, broken);
                    extend(CharacterClass.DIGIT);
                    separator = mayContinue ? separatorAt(at - 1, mayGroup) : Separator.NONE;
                    return true;
                }
                case CharacterClass.SYMBOL -> {
                    if (!spaced && !broken && kind.isAlphanumeric()) {
                        return begin(Kind.SYMBOL, codePoint, at, false, false);
                    }
                    broken = true;
                }
                case CharacterClass.SPACE -> spaced = true;
                case CharacterClass.PUNCTUATION -> broken = true;
                default -> {}
            }
        }
        return false;
    }

    private boolean begin(Kind found, int codePoint, int at, boolean spaced, boolean broken) {
        if (broken) {
            gap = Gap.BREAK;
        } else if (spaced) {
            gap = found.isAlphanumeric() || kind.isAlphanumeric() ? Gap.OPTIONAL : Gap.BREAK;
        } else {
            gap = Gap.NONE;
        }
        continuesKind = !first && found == kind;
        first = false;
        separator = Separator.NONE;
        kind = found;
        start = at;
        end = cursor;
        length = Character.toChars(Folding.fold(codePoint), folded, 0);
        return true;
    }

    private Separator separatorAt(int at, boolean mayGroup) {
        if (Folding.fold(text[at]) == '.') {
            return Separator.DECIMAL;
        }
        boolean groups = mayGroup
                && text[at] == ','
                && length == 3
                && !CAPACITY.matcher(CharBuffer.wrap(text, start, limit - start))
                        .lookingAt();
        return groups ? Separator.THOUSANDS : Separator.NONE;
    }

    /** Takes in the characters of one class that follow, and the invisible ones among them. */
    private boolean extend(byte wanted) {
        while (cursor < limit && length < MAX_RUN) {
            int codePoint = Character.codePointAt(text, cursor, limit);
            byte found = CharacterClass.of(codePoint);
            if (found != CharacterClass.IGNORABLE) {
                if (found != wanted) {
                    break;
                }
                length += Character.toChars(Folding.fold(codePoint), folded, length);
            }
            cursor += Character.charCount(codePoint);
            end = cursor;
        }
        return true;
    }

    public Kind kind() {
        return kind;
    }

    /** Whether the unit before is of the same kind. */
    public boolean continuesKind() {
        return continuesKind;
    }

    public Gap gap() {
        return gap;
    }

    public Separator separator() {
        return separator;
    }

    public int start() {
        return rewritten == null ? start : rewritten.originalStart(start);
    }

    public int end() {
        return rewritten == null ? end : rewritten.originalEnd(end);
    }

    /** The first folded code point, which is all of a unit that is not a run. */
    public int codePoint() {
        return Character.codePointAt(folded, 0, length);
    }

    /** Holds the folded unit in its first {@link #length()} characters, until the next call of {@link #next()}. */
    public char[] buffer() {
        return folded;
    }

    public int length() {
        return length;
    }

    /** The folded unit. */
    public String text() {
        return new String(folded, 0, length);
    }
}
