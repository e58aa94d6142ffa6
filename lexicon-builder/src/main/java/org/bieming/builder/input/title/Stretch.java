package org.bieming.builder.input.title;

import java.util.Objects;
import org.bieming.builder.input.title.TitleToken.Bracket;

/** The tokens {@code [from, to)} of a title, which are one of its phrases. */
public record Stretch(Title title, int from, int to) {
    /** As the title spells it. */
    public String text() {
        String text = title.text().substring(first().start(), last().end());
        boolean bracketOpens = first().inside() == Bracket.NONE && last().inside() == Bracket.ROUND;
        return bracketOpens ? text + (text.contains("（") ? "）" : ")") : text;
    }

    int size() {
        return to - from;
    }

    /** In characters. */
    int length() {
        return last().end() - first().start();
    }

    TitleToken first() {
        return title.token(from);
    }

    TitleToken last() {
        return title.token(to - 1);
    }

    Phrase phrase() {
        return Objects.requireNonNull(title.phrase(from, to));
    }

    boolean overlaps(Stretch other) {
        return from < other.to && other.from < to;
    }

    boolean isChinese() {
        return first().shape().isChinese() || last().shape().isChinese();
    }

    boolean hasDigit() {
        for (int at = from; at < to; at++) {
            if (title.token(at).shape().hasDigit()) {
                return true;
            }
        }
        return false;
    }

    boolean has(WordClass wanted) {
        for (int at = from; at < to; at++) {
            if (title.token(at).wordClass() == wanted) {
                return true;
            }
        }
        return false;
    }
}
