package org.bieming.text;

import java.util.ArrayList;
import java.util.List;
import org.bieming.Resources;

/**
 * How Chinese characters are read, without tones and with ü written {@code v}, as people type them. A character has the
 * readings of its whole {@link Folding} class, so folded and unfolded text read alike.
 */
public final class Pinyin {
    private static final List<List<String>> READINGS = new ArrayList<>();

    /** For each folded character, its index in {@link #READINGS}; 0 if it has no reading. */
    private static final char[] INDEX = new char[Character.MIN_SUPPLEMENTARY_CODE_POINT];

    static {
        READINGS.add(List.of());
        for (String line : Resources.text(Pinyin.class, "pinyin.txt").split("\n")) {
            int tab = line.indexOf('\t');
            for (int i = tab + 1; i < line.length(); i++) {
                INDEX[line.charAt(i)] = (char) READINGS.size();
            }
            READINGS.add(List.of(line.substring(0, tab).split(" ")));
        }
    }

    private Pinyin() {}

    /** Each list that {@link #readings} can return, once. */
    public static List<List<String>> allReadings() {
        return List.copyOf(READINGS);
    }

    /** The character's readings, commonest first; none for a letter, a symbol or a very rare character. */
    public static List<String> readings(int codePoint) {
        int folded = Folding.fold(codePoint);
        return READINGS.get(folded < INDEX.length ? INDEX[folded] : 0);
    }
}
