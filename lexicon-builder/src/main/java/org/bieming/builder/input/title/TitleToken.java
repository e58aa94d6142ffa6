package org.bieming.builder.input.title;

/**
 * One word of a title: a Chinese word, or letters and digits that stand together.
 *
 * @param wordClass the word's, except that a number before a unit is a quantity
 * @param before what separates it from the token before
 */
record TitleToken(
        TitleWord word, WordClass wordClass, int start, int end, Shape shape, Separator before, Bracket inside) {

    /** Whether it could go on with a model's name, for all that its class says. */
    boolean isNamelike() {
        return switch (wordClass) {
            case OTHER, EDITION, NUMERAL, GENERATION -> true;
            case UNIT, STANDARD, COMPONENT -> shape == Shape.LETTER || shape == Shape.SHORT_CODE;
            default -> false;
        };
    }

    /** Whether it is a word, and not a number, an edition or a letter or two. */
    boolean isWord() {
        boolean spelledOut = !shape.hasDigit() && (word.key().length() > 2 || shape == Shape.CAPITALISED);
        return wordClass != WordClass.EDITION && (shape.isChinese() || spelledOut);
    }

    /** Whether it is too long for the number of a name: XT1565, A6013. */
    boolean isMakersCode() {
        return shape == Shape.LONG_CODE || shape == Shape.LONG_NUMBER;
    }

    TitleToken asQuantity() {
        return new TitleToken(word, WordClass.QUANTITY, start, end, shape, before, inside);
    }

    /** How a token is written. */
    enum Shape {
        CHARACTER,
        CHINESE_WORD,
        LETTER,
        LOWER_CASE,
        CAPITALISED,
        SHORT_CAPITALS,
        CAPITALS,
        /** iPhone, MateBook. */
        MIXED_CASE,
        /** One or two digits. */
        SMALL_NUMBER,
        /** Three or four digits. */
        NUMBER,
        LONG_NUMBER,
        DECIMAL,
        /** 9X, 128GB. */
        NUMBER_AND_LETTERS,
        /** G15, XA2. */
        SHORT_CODE,
        /** Note8, Reno10. */
        WORD_AND_NUMBER,
        /** ZS551KL. */
        LONG_CODE;

        boolean isChinese() {
            return this == CHARACTER || this == CHINESE_WORD;
        }

        boolean hasDigit() {
            return compareTo(SMALL_NUMBER) >= 0;
        }

        boolean isLetters() {
            return !isChinese() && !hasDigit();
        }

        boolean isNumber() {
            return hasDigit() && compareTo(DECIMAL) <= 0;
        }

        /** For letters and digits as the title writes them. */
        static Shape of(String written) {
            int digits = 0;
            int capitals = 0;
            int small = 0;
            for (int i = 0; i < written.length(); i++) {
                char c = written.charAt(i);
                digits += Character.isDigit(c) ? 1 : 0;
                capitals += Character.isUpperCase(c) ? 1 : 0;
                small += Character.isLowerCase(c) ? 1 : 0;
            }
            if (digits == 0) {
                return ofLetters(capitals, small, Character.isUpperCase(written.charAt(0)));
            }
            if (capitals + small == 0) {
                return written.contains(".")
                        ? DECIMAL
                        : digits <= 2 ? SMALL_NUMBER : digits <= 4 ? NUMBER : LONG_NUMBER;
            }
            if (Character.isDigit(written.charAt(0)) && written.length() <= 5) {
                return NUMBER_AND_LETTERS;
            }
            return small >= 3 ? WORD_AND_NUMBER : written.length() <= 4 ? SHORT_CODE : LONG_CODE;
        }

        private static Shape ofLetters(int capitals, int small, boolean startsWithCapital) {
            if (capitals + small == 1) {
                return LETTER;
            }
            if (small == 0) {
                return capitals <= 3 ? SHORT_CAPITALS : CAPITALS;
            }
            return capitals == 0 ? LOWER_CASE : capitals == 1 && startsWithCapital ? CAPITALISED : MIXED_CASE;
        }
    }

    /** What stands between two tokens, the weakest first. A name reaches over nothing stronger than a space. */
    enum Separator {
        NONE,
        /** Nothing, but the script changes. */
        SCRIPT,
        /** A hyphen or a point with no space: D-Link, Dr.Wu. */
        JOINT,
        SLASH,
        SPACE,
        /** A hyphen between spaces. */
        DASH,
        PUNCTUATION,
        OPENING,
        CLOSING,
        /** The title's start or end. */
        EDGE;

        boolean isWithinName() {
            return compareTo(SPACE) <= 0;
        }
    }

    /** The brackets that a token stands in. */
    enum Bracket {
        NONE,
        ROUND,
        SQUARE,
        QUOTES
    }
}
