package org.bieming.text;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The small numbers of names and sequels, in each way that people write them: 3, 三, III, three. */
public final class Numerals {
    public static final int MAX = 20;

    private static final List<String> DIGITS =
            IntStream.rangeClosed(0, MAX).mapToObj(Integer::toString).toList();

    private static final List<String> ROMAN =
            List.of(" i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split(" "));
    private static final List<String> ENGLISH =
            List.of("zero one two three four five six seven eight nine ten eleven twelve".split(" "));
    private static final List<String> CHINESE =
            List.of("零 一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六 十七 十八 十九 二十".split(" "));

    private Numerals() {}

    public static boolean hasDigit(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** For a number from 1 to {@link #MAX}, in lower case. */
    public static String roman(int number) {
        return ROMAN.get(number);
    }

    /** For a number from 0 to 99. */
    public static String chinese(int number) {
        return number <= MAX ? CHINESE.get(number) : CHINESE.get(number / 10) + CHINESE.get(10 + number % 10);
    }

    /** The number that {@link #chinese} writes so. */
    public static int parseChinese(String numeral) {
        return IntStream.range(0, 100)
                .filter(number -> chinese(number).equals(numeral))
                .findFirst()
                .orElseThrow();
    }

    /** The number that folded digits stand for, if it is from 1 to {@link #MAX}. */
    public static OptionalInt parseDigits(String digits) {
        int number = DIGITS.indexOf(digits);
        return number > 0 ? OptionalInt.of(number) : OptionalInt.empty();
    }

    /** The number that a folded word spells. A single letter spells none: iPhone X is not iPhone 10 to everyone. */
    public static OptionalInt parse(String word) {
        int number = Math.max(CHINESE.indexOf(word), ENGLISH.indexOf(word));
        number = Math.max(number, word.length() > 1 ? ROMAN.indexOf(word) : -1);
        return number < 0 ? OptionalInt.empty() : OptionalInt.of(number);
    }
}
