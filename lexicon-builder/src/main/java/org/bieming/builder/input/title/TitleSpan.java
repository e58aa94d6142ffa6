package org.bieming.builder.input.title;

import java.util.Objects;
import java.util.function.Predicate;
import org.bieming.builder.input.title.TitleToken.Bracket;
import org.bieming.builder.input.title.TitleToken.Shape;

/** The tokens {@code [from, to)} of a title, which are one of its phrases. */
public record TitleSpan(Title title, int from, int to) {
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

    TitlePhrase phrase() {
        return Objects.requireNonNull(title.phrase(from, to));
    }

    boolean overlaps(TitleSpan other) {
        return from < other.to && other.from < to;
    }

    boolean isChinese() {
        return first().shape().isChinese() || last().shape().isChinese();
    }

    boolean hasDigit() {
        return has(token -> token.shape().hasDigit());
    }

    boolean hasCommonChinese() {
        return has(token -> token.shape() == Shape.CHINESE_WORD && token.word().isCommonChinese());
    }

    boolean has(WordClass wanted) {
        return has(token -> token.wordClass() == wanted);
    }

    private boolean has(Predicate<TitleToken> wanted) {
        for (int at = from; at < to; at++) {
            if (wanted.test(title.token(at))) {
                return true;
            }
        }
        return false;
    }
}
