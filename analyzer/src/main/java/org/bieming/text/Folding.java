package org.bieming.text;

import java.util.HashMap;
import java.util.Map;
import org.bieming.Resources;

/**
 * Maps each character to the one that stands for its class, so that spellings which differ only in width, case, Latin
 * accents or Chinese script become equal: {@code ＳＫ－ＩＩ} and {@code sk-ii}, 餅乾 and 饼干.
 *
 * <p>Context is never consulted, so a query and a document always fold alike. Characters that a conversion between
 * Traditional and Simplified may exchange in some word therefore share a class in all words: 乾 with 干, 著 with 着.
 * Folded text is for comparing, not for showing.
 *
 * <p>Folding is idempotent and <b>keeps UTF-16 length</b>: an offset in the folded text is the same offset in the
 * original. {@link Units} also makes the foldings that change it, such as Ⅱ to {@code ii}.
 *
 * <p>The table is part of the index format. It is a file, one class a line with the representative first, so that it
 * does not move with the JDK's Unicode version.
 */
public final class Folding {
    private static final char[] BASIC = new char[Character.MIN_SUPPLEMENTARY_CODE_POINT];
    private static final Map<Integer, Integer> SUPPLEMENTARY = new HashMap<>();

    static {
        for (int c = 0; c < BASIC.length; c++) {
            BASIC[c] = (char) c;
        }
        String table = Resources.text(Folding.class, "folding.txt");
        int representative = -1;
        for (int i = 0; i < table.length(); ) {
            int c = table.codePointAt(i);
            i += Character.charCount(c);
            if (c == '\n') {
                representative = -1;
            } else if (representative < 0) {
                representative = c;
            } else if (c < BASIC.length) {
                BASIC[c] = (char) representative;
            } else {
                SUPPLEMENTARY.put(c, representative);
            }
        }
    }

    private Folding() {}

    /** The representative of the character's class. A lone surrogate stands for itself. */
    public static int fold(int codePoint) {
        return codePoint < BASIC.length ? BASIC[codePoint] : SUPPLEMENTARY.getOrDefault(codePoint, codePoint);
    }

    /** The folded text, as long as the original. */
    public static String fold(CharSequence text) {
        String written = text.toString();
        for (int i = 0; i < written.length(); i++) {
            char c = written.charAt(i);
            if (BASIC[c] != c || Character.isHighSurrogate(c)) {
                char[] chars = written.toCharArray();
                fold(chars, i, chars.length);
                return new String(chars);
            }
        }
        return written;
    }

    /** Folds {@code text[from, to)} in place. */
    public static void fold(char[] text, int from, int to) {
        for (int i = from; i < to; i++) {
            char c = text[i];
            if (Character.isHighSurrogate(c)) {
                i += Character.toChars(fold(Character.codePointAt(text, i, to)), text, i) - 1;
            } else {
                text[i] = BASIC[c];
            }
        }
    }
}
