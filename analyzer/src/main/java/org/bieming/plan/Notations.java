package org.bieming.plan;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bieming.plan.Alternative.Shield;
import org.bieming.text.Folding;
import org.bieming.text.Numerals;

/** Writes the number that follows a word in the other notation: 小米12 and 小米十二. */
final class Notations {
    private static final String NUMERAL = "[二三四五六七八九]?十[一二三四五六七八九]?|[二三四五六七八九]";
    private static final String DIGITS = "[1-9][0-9]|[2-9]";
    private static final Pattern NUMBER = Pattern.compile(NUMERAL + "|" + DIGITS);
    private static final Pattern AFTER_WORD = Pattern.compile("(?<=\\p{L}) ?(" + DIGITS + ")(?![0-9.,])");

    /** A numeral inside a word, or after one character, is seldom a number: 三星, 小三. */
    private static final Pattern ENDING_WORD =
            Pattern.compile("(?<=.[\\p{L} ])(?<![一二三四五六七八九十百千万])(" + NUMERAL + ")(?=代?$)");

    /** Before these a numeral is part of a longer number, counts something, or starts an everyday word. */
    private static final String FOLLOWERS = "一二三四五六七八九十百千万亿多几个只台款件种家位次年月日天周点分秒号岁元块折倍成级部核摄星手大方足";

    private Notations() {}

    static boolean isNumber(String folded) {
        return (Numerals.hasDigit(folded) || hasNumeral(folded))
                && NUMBER.matcher(folded).matches();
    }

    /** Most words have none, and this tells far sooner than a pattern does. */
    static boolean hasNumeral(String folded) {
        for (int i = 0; i < folded.length(); i++) {
            if ("二三四五六七八九十".indexOf(folded.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * The other notations, folded.
     *
     * @param ofName whether it is a name of the lexicon. Only then is a single digit written in Chinese, where a numeral
     *     is far more often something else
     */
    static Set<String> of(String spelling, boolean ofName) {
        String folded = Folding.fold(spelling);
        if (!Numerals.hasDigit(folded) && !hasNumeral(folded)) {
            return Set.of();
        }
        Set<String> written = new LinkedHashSet<>();
        Matcher digits = AFTER_WORD.matcher(folded);
        if (digits.find() && (ofName || digits.group(1).length() > 1)) {
            written.add(replaced(folded, digits, Numerals.chinese(Integer.parseInt(digits.group(1)))));
        }
        Matcher numeral = ENDING_WORD.matcher(folded);
        if (numeral.find()) {
            written.add(replaced(folded, numeral, Integer.toString(Numerals.parseChinese(numeral.group()))));
        }
        return written;
    }

    private static String replaced(String text, Matcher found, String number) {
        return text.substring(0, found.start()) + number + text.substring(found.end());
    }

    /** What shields a spelling if it ends in a numeral: 小米十 is not in 小米十分好用, nor in 小米十一. */
    static List<Shield> shields(String spelling) {
        return hasNumeral(spelling) && ENDING_WORD.matcher(spelling).find() && !spelling.endsWith("代")
                ? List.of(new Shield(FOLLOWERS
                        .chars()
                        .mapToObj(next -> spelling + (char) next)
                        .toList()))
                : List.of();
    }
}
