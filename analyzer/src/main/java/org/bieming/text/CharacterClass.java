package org.bieming.text;

/** The part that a character plays in {@link Units}. A character and its folded form play the same part. */
final class CharacterClass {
    static final byte PUNCTUATION = 0;
    static final byte CJK = 1;
    static final byte EMOJI = 2;
    static final byte LETTER = 3;
    static final byte DIGIT = 4;
    static final byte SYMBOL = 5;
    /** A space or a hyphen. */
    static final byte SPACE = 6;
    /** Changes only how its neighbour looks: a variation selector, a joiner, a skin tone, a loose accent. */
    static final byte IGNORABLE = 7;
    /** Such as ® and ™: it ends a run, and does not part a name. */
    static final byte TRADE_SIGN = 8;

    private static final byte[] BASIC_PLANE = new byte[Character.MIN_SUPPLEMENTARY_CODE_POINT];

    static {
        for (int c = 0; c < BASIC_PLANE.length; c++) {
            BASIC_PLANE[c] = c >= 0x4E00 && c <= 0x9FFF ? CJK : classify(Folding.fold(c));
        }
    }

    private CharacterClass() {}

    static byte of(int codePoint) {
        return codePoint < BASIC_PLANE.length ? BASIC_PLANE[codePoint] : classify(Folding.fold(codePoint));
    }

    private static byte classify(int c) {
        if (c == '+' || c == '#' || c == '$') {
            return SYMBOL;
        }
        if (c == '-' || c == '‐' || c == '‑' || c == '–' || c == '−') {
            return SPACE;
        }
        if (c == '®' || c == '™' || c == '©' || c == '℠' || c == '℗' || (c >= 0x1F16A && c <= 0x1F16D)) {
            return TRADE_SIGN;
        }
        if (isIgnorable(c)) {
            return IGNORABLE;
        }
        if (isEmoji(c)) {
            return EMOJI;
        }
        if (isCjk(c)) {
            return CJK;
        }
        return switch (Character.getType(c)) {
            case Character.DECIMAL_DIGIT_NUMBER -> DIGIT;
            case Character.SPACE_SEPARATOR -> SPACE;
            case Character.FORMAT, Character.ENCLOSING_MARK -> IGNORABLE;
            case Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK, Character.LETTER_NUMBER -> LETTER;
            default -> Character.isLetter(c) ? LETTER : PUNCTUATION;
        };
    }

    private static boolean isIgnorable(int c) {
        return (c >= 0x300 && c <= 0x36F)
                || (c >= 0xFE00 && c <= 0xFE0F)
                || (c >= 0x1F3FB && c <= 0x1F3FF)
                || (c >= 0xE0100 && c <= 0xE01EF);
    }

    /** By block, so that the answer does not depend on the JDK's Unicode version. ★ and ☆ are decoration. */
    private static boolean isEmoji(int c) {
        return (c >= 0x1F000 && c <= 0x1FAFF)
                || (c >= 0x2600 && c <= 0x27BF && c != '★' && c != '☆')
                || c == '⌚'
                || c == '⏰'
                || c == '⭐'
                || c == '⭕';
    }

    private static boolean isCjk(int c) {
        return (c >= 0x3400 && c <= 0x4DBF)
                || (c >= 0x4E00 && c <= 0x9FFF)
                || (c >= 0xF900 && c <= 0xFAFF)
                || (c >= 0x20000 && c <= 0x3FFFF)
                || (c >= 0xAC00 && c <= 0xD7A3)
                || (c >= 0x3005 && c <= 0x31FF && Character.isAlphabetic(c));
    }
}
