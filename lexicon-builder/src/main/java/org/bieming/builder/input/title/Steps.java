package org.bieming.builder.input.title;

import org.jspecify.annotations.Nullable;

/** Turns counts, shares and distances into the few steps that {@link Traits} tell apart. */
final class Steps {
    private Steps() {}

    /** 0 if there is no such landmark, and else by the side and the number of tokens. */
    static int distance(int landmark, int at) {
        int steps = Math.min(5, magnitude(Math.abs(at - landmark)));
        return landmark < 0 ? 0 : at < landmark ? 6 - steps : 6 + steps;
    }

    /** In no other title, in one, or else in what part of the catalogue. */
    static int commonness(TitlePhrase phrase, TitleContext context) {
        return phrase.titles <= 2
                ? phrase.titles - 1
                : 2 + Math.min(5, (magnitude(context.catalogSize() / phrase.titles) + 1) / 2);
    }

    /** With how many first words its titles start, beside how many they could. */
    static int spread(TitlePhrase phrase) {
        int firstWords = Math.min(5, magnitude(Integer.bitCount(phrase.firstWords) - 1));
        return 3 * firstWords + (phrase.titles < 3 ? 0 : phrase.titles < 4 << firstWords ? 1 : 2);
    }

    static int shareOf(@Nullable TitlePhrase longer, @Nullable TitlePhrase shorter) {
        return longer == null || shorter == null ? 0 : 1 + shareOfOthers(longer.titles, true, shorter);
    }

    static int shareOfOthers(int count, boolean countsThis, TitlePhrase among) {
        return share(Math.max(0, count - (countsThis ? 1 : 0)), among.titles - 1);
    }

    /** None, few, some, most or nearly all, told apart by whether the whole is large enough to trust. */
    static int share(int part, int whole) {
        if (whole == 0) {
            return 0;
        }
        int step = part == 0 ? 0 : 5 * part < whole ? 1 : 5 * part < 3 * whole ? 2 : 10 * part < 9 * whole ? 3 : 4;
        return 1 + step + (whole < 4 ? 0 : 5);
    }

    /** 0, 1, 2 for 2 and 3, 3 for 4 to 7, and so on. */
    static int magnitude(int count) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, count));
    }
}
