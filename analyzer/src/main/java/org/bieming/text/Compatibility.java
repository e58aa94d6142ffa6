package org.bieming.text;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.util.ArrayUtil;
import org.bieming.Resources;

/**
 * A text with the foldings made that change its length, and the way back to its own offsets: Ⅱ is read as {@code ii},
 * ㎖ as {@code ml}, a styled letter as the plain one, and a letter with a mark after it as one character. A raised or
 * circled number stays apart from the digits beside it. The table is part of the index format.
 */
final class Compatibility {
    /** What each character is read as; nothing for a mark that may compose with the character before it. */
    private static final Map<Integer, String> READ_AS = new HashMap<>();

    private static final boolean[] MAY_START_ONE = new boolean[Character.MAX_VALUE + 1];

    static {
        for (String line :
                Resources.text(Compatibility.class, "compatibility.txt").split("\n")) {
            READ_AS.put(
                    line.codePointAt(0),
                    line.substring(line.offsetByCodePoints(0, 1)).replace('_', ' '));
            MAY_START_ONE[line.charAt(0)] = true;
        }
    }

    private final StringBuilder text = new StringBuilder();
    private int[] starts = {};
    private int[] ends = {};

    /** Reads {@code source[from, to)}. */
    Compatibility(char[] source, int from, int to) {
        for (int at = from; at < to; ) {
            int c = Character.codePointAt(source, at, to);
            int end = at + Character.charCount(c);
            String plain = READ_AS.get(c);
            if (plain == null || !plain.isEmpty() || !compose(c, end)) {
                append(plain == null || plain.isEmpty() ? Character.toString(c) : plain, at, end);
            }
            at = end;
        }
    }

    /** False for nearly all text, which is then scanned as it stands. */
    static boolean mayChange(char[] source, int from, int to) {
        for (int at = from; at < to; at++) {
            if (MAY_START_ONE[source[at]]) {
                return true;
            }
        }
        return false;
    }

    private boolean compose(int mark, int end) {
        if (text.isEmpty()) {
            return false;
        }
        int last = text.offsetByCodePoints(text.length(), -1);
        String composed = Normalizer.normalize(
                Folding.fold(text.substring(last) + Character.toString(mark)), Normalizer.Form.NFC);
        if (composed.codePointCount(0, composed.length()) > 1) {
            return false;
        }
        text.setLength(last);
        append(READ_AS.getOrDefault(composed.codePointAt(0), composed), starts[last], end);
        return true;
    }

    private void append(String plain, int start, int end) {
        int from = text.length();
        text.append(plain);
        starts = ArrayUtil.grow(starts, text.length());
        ends = ArrayUtil.grow(ends, text.length());
        for (int at = from; at < text.length(); at++) {
            starts[at] = start;
            ends[at] = end;
        }
    }

    char[] characters() {
        return text.toString().toCharArray();
    }

    int originalStart(int start) {
        return starts[start];
    }

    int originalEnd(int end) {
        return ends[end - 1];
    }
}
