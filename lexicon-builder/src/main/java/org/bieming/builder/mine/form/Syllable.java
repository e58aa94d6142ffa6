package org.bieming.builder.mine.form;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bieming.text.Pinyin;

/**
 * One way to say a character.
 *
 * @param pinyin without its tone
 * @param blurred shared by the syllables that accents and keyboards confuse: zh and z, n and l, ing and in
 */
public record Syllable(String pinyin, String blurred) {
    /** Later readings are too rare to pun on. */
    private static final int MAX_READINGS = 2;

    private static final String SPOKEN_DIGITS = "零一二三四五六七八九";

    private static final Map<List<String>, List<Syllable>> BY_READINGS = Pinyin.allReadings().stream()
            .collect(Collectors.toUnmodifiableMap(readings -> readings, Syllable::syllablesOf));

    /** The readings of a Chinese character or a digit, commonest first; none for anything else. */
    public static List<Syllable> of(int codePoint) {
        int spoken = codePoint >= '0' && codePoint <= '9' ? SPOKEN_DIGITS.charAt(codePoint - '0') : codePoint;
        return BY_READINGS.getOrDefault(Pinyin.readings(spoken), List.of());
    }

    private static List<Syllable> syllablesOf(List<String> readings) {
        return readings.stream()
                .limit(MAX_READINGS)
                .map(pinyin -> new Syllable(pinyin, blur(pinyin)))
                .toList();
    }

    private static String blur(String pinyin) {
        String blurred = pinyin.replace("zh", "z")
                .replace("ch", "c")
                .replace("sh", "s")
                .replace("ng", "n")
                .replace("uo", "o")
                .replace('v', 'u');
        return switch (blurred.charAt(0)) {
            case 'n', 'r' -> 'l' + blurred.substring(1);
            case 'p' -> 'b' + blurred.substring(1);
            case 't' -> 'd' + blurred.substring(1);
            case 'k' -> 'g' + blurred.substring(1);
            default -> blurred;
        };
    }
}
