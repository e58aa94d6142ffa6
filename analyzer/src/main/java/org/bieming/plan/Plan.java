package org.bieming.plan;

import java.util.ArrayList;
import java.util.List;

/**
 * What a text asks for. Its words are the same whatever is switched on, so switching on only ever adds hits.
 *
 * @param words in order, without overlap. These are what {@code mm} counts
 * @param joints terms made of several words, such as a name typed apart. A match of one satisfies each of its words
 */
public record Plan(String text, List<Span> words, List<Span> joints) {
    private static final int MOST_WORDS_OF_A_SHORT_TEXT = 16;

    /** Whether it was typed and not pasted, so that its words are worth trying together and correcting. */
    boolean isShort() {
        return words.size() <= MOST_WORDS_OF_A_SHORT_TEXT;
    }

    /** The words, then the joints. */
    public List<Span> spans() {
        List<Span> spans = new ArrayList<>(words);
        spans.addAll(joints);
        return spans;
    }

    /** Whether some word is a name with a space typed inside it. */
    public boolean hasSpacedName() {
        return words.stream().anyMatch(word -> hasSpace(text, word.start(), word.end()));
    }

    /** Whether the user typed white space between two offsets. */
    public static boolean hasSpace(String text, int from, int to) {
        for (int i = from; i < to; i++) {
            if (Character.isWhitespace(text.charAt(i)) || Character.isSpaceChar(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }
}
