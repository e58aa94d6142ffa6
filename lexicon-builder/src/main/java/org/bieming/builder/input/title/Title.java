package org.bieming.builder.input.title;

import java.util.ArrayList;
import java.util.List;
import org.bieming.builder.input.title.TitleToken.Bracket;
import org.bieming.builder.input.title.TitleToken.Separator;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/** A listing's title in tokens, with the phrases that start at each. */
public final class Title {
    /** The most tokens of a brand, a model or a type. */
    static final int LONGEST_PHRASE = 5;

    private final String text;
    private final List<TitleToken> tokens;

    /** By the first token, and then by length; null where a phrase would reach over punctuation or past the end. */
    private final @Nullable TitlePhrase[] phrases;

    private final int lead;
    private final Landmarks landmarks;

    Title(String text, List<TitleToken> tokens) {
        this.text = text;
        this.tokens = tokens;
        this.phrases = new TitlePhrase[tokens.size() * LONGEST_PHRASE];
        int first = 0;
        while (first < tokens.size() - 1 && isPreamble(tokens.get(first))) {
            first++;
        }
        this.lead = first;
        this.landmarks = new Landmarks(this);
    }

    private static boolean isPreamble(TitleToken token) {
        return token.inside() != Bracket.NONE
                || switch (token.wordClass()) {
                    case SALES, ORIGIN, YEAR, QUANTITY, UNIT, VERSION -> true;
                    default -> false;
                };
    }

    /** The places where the title writes any of these spellings, the earliest first. */
    public List<TitleSpan> find(List<String> spellings) {
        List<String> keys = spellings.stream().map(TermKey::of).toList();
        List<TitleSpan> found = new ArrayList<>();
        for (int from = 0; from < size() && !keys.isEmpty(); from++) {
            for (int to = from + 1; phrase(from, to) != null; to++) {
                TitleSpan span = new TitleSpan(this, from, to);
                if (keys.contains(TermKey.of(span.text()))) {
                    found.add(span);
                }
            }
        }
        return found;
    }

    Landmarks landmarks() {
        return landmarks;
    }

    String text() {
        return text;
    }

    int size() {
        return tokens.size();
    }

    TitleToken token(int at) {
        return tokens.get(at);
    }

    /** The first token after the tags in brackets and the sales talk that open the title. */
    int lead() {
        return lead;
    }

    /** {@code OTHER} past the end. */
    WordClass classAt(int at) {
        return at < size() ? tokens.get(at).wordClass() : WordClass.OTHER;
    }

    /** What stands before a token, or at the end. */
    Separator separator(int at) {
        return at < size() ? tokens.get(at).before() : Separator.EDGE;
    }

    @Nullable
    TitlePhrase phrase(int from, int to) {
        boolean possible = from >= 0 && from < to && to <= size() && to - from <= LONGEST_PHRASE;
        return possible ? phrases[from * LONGEST_PHRASE + to - from - 1] : null;
    }

    void setPhrase(int from, int to, TitlePhrase phrase) {
        phrases[from * LONGEST_PHRASE + to - from - 1] = phrase;
    }
}
