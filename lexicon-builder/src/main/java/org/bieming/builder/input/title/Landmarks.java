package org.bieming.builder.input.title;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.bieming.builder.input.title.TitleToken.Separator;

/** What the general words of one title show: where it speaks of goods, and whether they are an accessory. */
final class Landmarks {
    /** The first token of each class; -1 where the title has none. */
    final int firstFits;

    final int firstFitted;
    final int firstAccessory;
    final int firstThing;

    /** Whether the title has any Chinese. */
    final boolean chinese;

    /** Whether the goods are a case, a filter or the like, so that the names in the title are of what they fit. */
    final boolean accessory;

    private final Title title;
    private final BitSet fitted;
    private final byte[] codesBefore;

    Landmarks(Title title) {
        this.title = title;
        firstFits = first(WordClass.FITS);
        firstFitted = first(WordClass.FITTED);
        firstAccessory = first(WordClass.ACCESSORY);
        firstThing = first(WordClass.THING);
        chinese = IntStream.range(0, title.size())
                .anyMatch(at -> title.token(at).shape().isChinese());
        fitted = fittedTokens();
        accessory = namesAccessory();
        codesBefore = new byte[title.size() + 1];
        for (int at = 0; at < title.size(); at++) {
            codesBefore[at + 1] = (byte) (codesBefore[at] + (isCode(title.token(at)) ? 1 : 0));
        }
    }

    /** Whether a token is part of what an accessory is said to fit. */
    boolean isFitted(int at) {
        return fitted.get(at);
    }

    /** How many of the tokens {@code [from, to)} could be a model's code. */
    int codes(int from, int to) {
        return codesBefore[to] - codesBefore[from];
    }

    /** The token after the words from {@code start} on that say what the goods are. In English, the last is their kind. */
    int clauseEnd(int start) {
        int end = start;
        for (int at = end; at < title.size(); at++) {
            TitleToken token = title.token(at);
            WordClass wordClass = token.wordClass();
            boolean link = wordClass == WordClass.LINK
                    || wordClass == WordClass.FITS
                    || (token.word().key().equals("in") && title.classAt(Math.max(0, at - 1)) != WordClass.QUANTITY);
            boolean stop = (link && token.before() == Separator.SPACE)
                    || !token.before().isWithinName();
            if (stop && end > start) {
                break;
            }
            boolean goods = wordClass == WordClass.THING || wordClass == WordClass.ACCESSORY;
            end = goods || (wordClass == WordClass.OTHER && token.word().isInDictionary()) ? at + 1 : end;
        }
        return end;
    }

    /** From "for" or 适用于 to the next punctuation or accessory, and a lone word before 专用. */
    private BitSet fittedTokens() {
        BitSet tokens = new BitSet();
        boolean open = false;
        int clause = 0;
        for (int at = 0; at < title.size(); at++) {
            TitleToken token = title.token(at);
            if (!token.before().isWithinName() || token.wordClass() == WordClass.ACCESSORY) {
                open = at > 0 && title.token(at - 1).wordClass() == WordClass.FITS && open;
            }
            open |= token.wordClass() == WordClass.FITS;
            tokens.set(at, open);
            clause = token.before() == Separator.NONE ? clause : at;
            if (token.wordClass() == WordClass.FITTED && at - clause == 1) {
                tokens.set(clause);
            }
        }
        return tokens;
    }

    /** An accessory that comes with the goods is named after a "with", a capacity, or the end of the first clause. */
    private boolean namesAccessory() {
        int things = 0;
        for (int at = 0; at < firstAccessory; at++) {
            TitleToken token = title.token(at);
            things += token.wordClass() == WordClass.THING ? 1 : 0;
            boolean clauseEnds =
                    !chinese && at > title.lead() && !title.separator(at + 1).isWithinName();
            boolean capacity = token.wordClass() == WordClass.QUANTITY && at >= firstAccessory - 2;
            if (clauseEnds || capacity || token.wordClass() == WordClass.LINK || things > 2) {
                return false;
            }
        }
        return firstAccessory >= 0;
    }

    private static boolean isCode(TitleToken token) {
        return token.shape().hasDigit() && token.wordClass() == WordClass.OTHER;
    }

    private int first(WordClass wanted) {
        for (int at = 0; at < title.size(); at++) {
            if (title.token(at).wordClass() == wanted) {
                return at;
            }
        }
        return -1;
    }
}
