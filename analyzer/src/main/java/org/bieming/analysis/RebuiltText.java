package org.bieming.analysis;

import java.io.IOException;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.util.IntsRefBuilder;

/** The text that a stream's tokens were cut from, as far as they show it, with the way back to the original's offsets. */
final class RebuiltText {
    private final StringBuilder text = new StringBuilder();
    private final IntsRefBuilder starts = new IntsRefBuilder();
    private final IntsRefBuilder ends = new IntsRefBuilder();

    /**
     * Reads a stream until it ends or has given more than {@code limit} characters. A gap
     * becomes a space, after a comma if it left a position empty.
     */
    RebuiltText(TokenStream input, int limit) throws IOException {
        CharTermAttribute term = input.addAttribute(CharTermAttribute.class);
        OffsetAttribute offset = input.addAttribute(OffsetAttribute.class);
        PositionIncrementAttribute increment = input.addAttribute(PositionIncrementAttribute.class);
        int reached = 0;
        int paired = 0;
        int previousStart = -1;
        while (text.length() <= limit && input.incrementToken()) {
            int start = offset.startOffset();
            int end = offset.endOffset();
            boolean aligned = end - start == term.length();
            // The units of one character, such as ㎡, share its offsets.
            boolean sharesCharacter = increment.getPositionIncrement() > 0 && start == previousStart && end == reached;
            int known = sharesCharacter ? 0 : Math.max(0, reached - start);
            previousStart = start;
            if (known > 0 && !aligned) {
                paired = Math.max(paired, end);
                continue;
            }
            // Two characters that make a pair have nothing between them that counts, though ® may stand there.
            boolean isPaired = end <= paired && !Character.isDigit(term.buffer()[0]);
            if (start > reached && !text.isEmpty() && !isPaired) {
                if (increment.getPositionIncrement() > 1) {
                    append(',', reached, start);
                }
                append(' ', reached, start);
            }
            for (int i = known; i < term.length(); i++) {
                append(term.charAt(i), aligned ? start + i : start, aligned ? start + i + 1 : end);
            }
            reached = Math.max(reached, end);
        }
    }

    private void append(char c, int start, int end) {
        text.append(c);
        starts.append(start);
        ends.append(end);
    }

    int originalStart(int start) {
        return starts.intAt(start);
    }

    int originalEnd(int end) {
        return ends.intAt(end - 1);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
