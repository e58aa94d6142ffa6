package org.bieming.analysis;

/**
 * A token taken out of its stream.
 *
 * @param length in positions
 * @param start an offset, as is {@code end}
 */
public record Token(String term, int position, int length, int start, int end) {
    /** Whether this is a unit with the {@linkplain UnitTokenizer#BREAK_MARK mark} that punctuation follows. */
    public boolean marksBreak() {
        return term.length() > 1 && term.charAt(term.length() - 1) == UnitTokenizer.BREAK_MARK;
    }

    Token movedBy(int offset) {
        return new Token(term, position, length, start + offset, end + offset);
    }

    Token withoutMark() {
        return marksBreak() ? new Token(term.substring(0, term.length() - 1), position, length, start, end) : this;
    }
}
