package org.bieming.product;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bieming.text.Numerals;
import org.bieming.text.TermKey;
import org.bieming.text.Units;

/**
 * A word of a name, or one Chinese character.
 *
 * @param text folded; a number in digits, however it was written, and {@code +} as "plus"
 */
record NamePart(Role role, String text) {
    /** What a part does in its name. */
    enum Role {
        LATIN,
        HAN,
        /** Digits, or a number word after the start: 14, II, ELEVEN. */
        NUMBER,
        /** A number in Chinese characters, which may as well be part of a word: 仙剑奇侠传四, but 三月七 and 统一. */
        NUMERAL,
        /** One of the words by which makers of anything tell a model's editions apart: Pro, Max. */
        EDITION,
        /** The + of S23+, or the # of C#. */
        SIGN
    }

    private static final String EDITIONS = "pro|max|plus|ultra";
    private static final Pattern EDITION = Pattern.compile(EDITIONS + "|mini|lite|air|se");

    /** Editions run together with each other or with a code: promax, xsmax. */
    private static final Pattern JOINED = Pattern.compile("([a-z]{1,2}|" + EDITIONS + ")(" + EDITIONS + ")");

    static List<NamePart> of(CharSequence spelling) {
        List<NamePart> parts = new ArrayList<>();
        for (Units units = new Units().reset(spelling); units.next(); ) {
            StringBuilder key = new StringBuilder();
            boolean afterPoint = TermKey.append(units, key) > 0;
            // 1.5 is one number.
            String text = afterPoint ? parts.remove(parts.size() - 1).text() + key : key.toString();
            switch (units.kind()) {
                case DIGITS -> parts.add(new NamePart(Role.NUMBER, text));
                case LETTERS -> addLetters(text, parts);
                case SYMBOL -> parts.add(new NamePart(Role.SIGN, text.equals("+") ? "plus" : text));
                default -> addCharacter(text, parts);
            }
        }
        return parts;
    }

    static boolean isEdition(String word) {
        Matcher joined = JOINED.matcher(word);
        return EDITION.matcher(word).matches() || (joined.matches() && isEdition(joined.group(1)));
    }

    boolean isNumber() {
        return role == Role.NUMBER || role == Role.NUMERAL;
    }

    boolean namesEdition() {
        return role == Role.EDITION || role == Role.SIGN;
    }

    /** Letters that are too few for a word: the XS of iPhone XS. */
    boolean isCode() {
        return role == Role.LATIN && text.length() <= 2;
    }

    private static void addLetters(String word, List<NamePart> parts) {
        OptionalInt number = Numerals.parse(word);
        Matcher joined = JOINED.matcher(word);
        if (parts.isEmpty()) {
            parts.add(new NamePart(Role.LATIN, word));
        } else if (number.isPresent()) {
            parts.add(new NamePart(Role.NUMBER, Integer.toString(number.getAsInt())));
        } else if (joined.matches()) {
            addLetters(joined.group(1), parts);
            addLetters(joined.group(2), parts);
        } else {
            parts.add(new NamePart(isEdition(word) ? Role.EDITION : Role.LATIN, word));
        }
    }

    private static void addCharacter(String character, List<NamePart> parts) {
        OptionalInt number = Numerals.parse(character);
        if (number.isEmpty()) {
            parts.add(new NamePart(Role.HAN, character));
            return;
        }
        int value = number.getAsInt();
        if (value < 10 && !parts.isEmpty() && parts.get(parts.size() - 1).equals(new NamePart(Role.NUMERAL, "10"))) {
            parts.remove(parts.size() - 1);
            value += 10;
        }
        parts.add(new NamePart(Role.NUMERAL, Integer.toString(value)));
    }
}
