package org.bieming.builder.input.title;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import org.bieming.builder.input.title.TitleToken.Separator;
import org.jspecify.annotations.Nullable;

/**
 * All that the tagger sees of a phrase: shapes, classes of words, places and counts, and never a word itself. Each
 * trait is a small number that stands for a case, not for an amount. A count leaves out the title that is being read.
 */
public final class Traits {
    /** Each value is less than this. */
    public static final int VALUES = 24;

    private record Trait(String name, ToIntBiFunction<Stretch, Setting> value) {}

    /** A trait of the token at some place in a title. */
    @FunctionalInterface
    private interface OfToken {
        int value(TitleToken token, Phrase word, Setting setting);
    }

    private static final List<Trait> ALL = all();

    public static final List<String> NAMES = ALL.stream().map(Trait::name).toList();

    private Traits() {}

    public static byte[] of(Stretch stretch, Setting setting) {
        byte[] values = new byte[ALL.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (byte) ALL.get(i).value.applyAsInt(stretch, setting);
        }
        return values;
    }

    private static List<Trait> all() {
        List<Trait> traits = new ArrayList<>();
        traits.addAll(ofForm());
        traits.addAll(ofPlace());
        traits.addAll(ofUse());
        traits.addAll(ofToken("previous", s -> s.from() - 1));
        traits.addAll(ofToken("first", Stretch::from));
        traits.addAll(ofToken("last", s -> s.to() - 1));
        traits.addAll(ofToken("next", Stretch::to));
        traits.addAll(ofToken("second-next", s -> s.to() + 1).subList(0, 2));
        return List.copyOf(traits);
    }

    private static List<Trait> ofForm() {
        return List.of(
                new Trait("tokens", (s, in) -> s.to() - s.from()),
                new Trait(
                        "length",
                        (s, in) -> Math.min(s.last().end() - s.first().start(), 11) + (s.isChinese() ? 12 : 0)),
                new Trait("codes", (s, in) -> Math.min(3, in.codesBefore[s.to()] - in.codesBefore[s.from()])),
                new Trait("strongest-separator", (s, in) -> strongestSeparator(s)),
                new Trait(
                        "last-separator",
                        (s, in) -> s.to() - s.from() == 1
                                ? 0
                                : 1 + s.last().before().ordinal()),
                new Trait("inner-class", (s, in) -> innerClass(s)),
                new Trait("separator-before", (s, in) -> s.first().before().ordinal()),
                new Trait(
                        "separator-after",
                        (s, in) -> s.title().separator(s.to()).ordinal()),
                new Trait(
                        "separator-after-next",
                        (s, in) -> s.title().separator(s.to() + 1).ordinal()),
                new Trait("bracket", (s, in) -> s.first().inside().ordinal()),
                new Trait("unlike-name", (s, in) -> Math.min(2, s.size() - namelike(s.title(), s.from(), s.to()))),
                new Trait("name-goes-on", (s, in) -> nameGoesOn(s) + (in.chinese ? 8 : 0)),
                new Trait("name-began", (s, in) -> nameBegan(s, in) + (in.chinese ? 4 : 0)),
                new Trait("after-number", (s, in) -> afterNumber(s)),
                new Trait("repeated", (s, in) -> repetition(s)));
    }

    private static List<Trait> ofPlace() {
        return List.of(
                new Trait("position", (s, in) -> magnitude(s.from())),
                new Trait("after-lead", (s, in) -> distance(s.title().lead(), s.from())),
                new Trait("after-brand", (s, in) -> distance(in.afterBrand(), s.from())),
                new Trait("before-end", (s, in) -> magnitude(s.title().size() - s.to())),
                new Trait("after-fits", (s, in) -> distance(in.firstFits, s.from())),
                new Trait("after-fitted", (s, in) -> distance(in.firstFitted, s.to())),
                new Trait("after-accessory", (s, in) -> distance(in.firstAccessory, s.to())),
                new Trait("after-thing", (s, in) -> distance(in.firstThing, s.to())),
                new Trait("codes-before", (s, in) -> Math.min(3, in.codesBefore[s.from()])),
                new Trait(
                        "codes-after",
                        (s, in) -> Math.min(4, in.codesBefore[s.title().size()] - in.codesBefore[s.to()])),
                new Trait("title", (s, in) -> (in.chinese ? 4 : 0) + in.brands.size()));
    }

    private static List<Trait> ofUse() {
        return List.of(
                new Trait("titles", (s, in) -> commonness(s.phrase(), in)),
                new Trait("leading", (s, in) -> Math.min(6, magnitude(s.phrase().leading - (leads(s) ? 1 : 0)))),
                new Trait("leading-share", (s, in) -> shareOfOthers(s.phrase().leading, leads(s), s.phrase())),
                new Trait(
                        "opened-share", (s, in) -> shareOfOthers(s.phrase().opened, isApart(s, s.from()), s.phrase())),
                new Trait("closed-share", (s, in) -> shareOfOthers(s.phrase().closed, isApart(s, s.to()), s.phrase())),
                new Trait("first-words", (s, in) -> spread(s.phrase())),
                new Trait("goes-on", (s, in) -> shareOf(s.title().phrase(s.from(), s.to() + 1), s.phrase())),
                new Trait("is-preceded", (s, in) -> shareOf(s.title().phrase(s.from() - 1, s.to()), s.phrase())),
                new Trait(
                        "completes-start",
                        (s, in) -> shareOf(s.phrase(), s.title().phrase(s.from(), s.to() - 1))),
                new Trait(
                        "completes-end",
                        (s, in) -> shareOf(s.phrase(), s.title().phrase(s.from() + 1, s.to()))),
                new Trait("brand-elsewhere", (s, in) -> Math.min(4, magnitude(in.brandWords.titlesOf(s)))));
    }

    private static List<Trait> ofToken(String which, ToIntFunction<Stretch> place) {
        return List.of(
                ofToken(which + "-shape", place, (token, word, in) -> token.shape()
                        .ordinal()),
                ofToken(which + "-class", place, (token, word, in) -> token.wordClass()
                        .ordinal()),
                ofToken(which + "-part-of-speech", place, (token, word, in) -> token.word()
                        .partOfSpeech()),
                ofToken(
                        which + "-frequency",
                        place,
                        (token, word, in) -> (magnitude(token.word().frequency()) + 1) / 2),
                ofToken(which + "-titles", place, (token, word, in) -> commonness(word, in)),
                ofToken(which + "-first-words", place, (token, word, in) -> spread(word)),
                ofToken(which + "-leading", place, (token, word, in) -> share(word.leading, word.titles)),
                ofToken(which + "-own-brand", place, Traits::ownBrandShare));
    }

    private static Trait ofToken(String name, ToIntFunction<Stretch> place, OfToken trait) {
        return new Trait(name, (s, in) -> {
            int at = place.applyAsInt(s);
            Phrase word = s.title().phrase(at, at + 1);
            return word == null ? 0 : 1 + trait.value(s.title().token(at), word, in);
        });
    }

    private static int ownBrandShare(TitleToken token, Phrase word, Setting setting) {
        Stretch brand = setting.brand();
        return brand == null ? 0 : 1 + shareOfOthers(setting.brandWords.titlesWith(brand, token), true, word);
    }

    private static int namelike(Title title, int from, int to) {
        int count = 0;
        for (int at = from; at < to; at++) {
            count += title.token(at).isNamelike() ? 1 : 0;
        }
        return count;
    }

    /** 0 if no name could go on after the phrase, and else how one could. */
    private static int nameGoesOn(Stretch stretch) {
        if (!stretch.title().separator(stretch.to()).isWithinName()) {
            return 0;
        }
        TitleToken next = stretch.title().token(stretch.to());
        if (!next.isNamelike()) {
            return 0;
        }
        if (next.shape().isChinese()) {
            return next.before() == Separator.NONE ? 1 : 2;
        }
        if (next.before() != Separator.SPACE) {
            return 3;
        }
        if (next.shape() == TitleToken.Shape.LONG_CODE) {
            return 4;
        }
        return next.shape().hasDigit() ? 5 : next.wordClass() == WordClass.OTHER ? 6 : 7;
    }

    /** 0 if nothing like a name stands between the brand and the phrase, and 3 if such a word runs into it. */
    private static int nameBegan(Stretch stretch, Setting setting) {
        int skipped = namelike(stretch.title(), setting.afterBrand(), stretch.from());
        boolean runsInto = skipped > 0
                && stretch.first().before().isWithinName()
                && stretch.title().token(stretch.from() - 1).isNamelike();
        return runsInto ? 3 : Math.min(2, skipped);
    }

    /** 0 if no token but the last has a digit, and else the shape of the last, which then follows a number. */
    private static int afterNumber(Stretch stretch) {
        boolean numbered =
                stretch.size() > 1 && new Stretch(stretch.title(), stretch.from(), stretch.to() - 1).hasDigit();
        return numbered ? 1 + stretch.last().shape().ordinal() : 0;
    }

    private static int strongestSeparator(Stretch stretch) {
        int strongest = 0;
        for (int at = stretch.from() + 1; at < stretch.to(); at++) {
            strongest = Math.max(strongest, 1 + stretch.title().separator(at).ordinal());
        }
        return strongest;
    }

    /** Of the tokens between the first and the last, the first that has a class. */
    private static int innerClass(Stretch stretch) {
        for (int at = stretch.from() + 1; at < stretch.to() - 1; at++) {
            if (stretch.title().token(at).wordClass() != WordClass.OTHER) {
                return stretch.title().token(at).wordClass().ordinal();
            }
        }
        return 0;
    }

    /** 1 if the title has the phrase earlier too, 2 if only later. */
    private static int repetition(Stretch stretch) {
        for (int at = 0; at < stretch.title().size(); at++) {
            Phrase other = stretch.title().phrase(at, at + stretch.to() - stretch.from());
            if (at != stretch.from() && Objects.equals(other, stretch.phrase())) {
                return at < stretch.from() ? 1 : 2;
            }
        }
        return 0;
    }

    private static boolean leads(Stretch stretch) {
        return stretch.from() == 0 || stretch.from() == stretch.title().lead();
    }

    private static boolean isApart(Stretch stretch, int at) {
        return stretch.title().separator(at) != Separator.NONE;
    }

    /** 0 if there is no such landmark, and else by the side and the number of tokens. */
    private static int distance(int landmark, int at) {
        int steps = Math.min(5, magnitude(Math.abs(at - landmark)));
        return landmark < 0 ? 0 : at < landmark ? 6 - steps : 6 + steps;
    }

    /** In no other title, in one, or else in what part of the catalogue. */
    private static int commonness(Phrase phrase, Setting setting) {
        return phrase.titles <= 2
                ? phrase.titles - 1
                : 2 + Math.min(5, (magnitude(setting.catalogSize / phrase.titles) + 1) / 2);
    }

    /** With how many first words its titles start, beside how many they could. */
    private static int spread(Phrase phrase) {
        int firstWords = Math.min(5, magnitude(Integer.bitCount(phrase.firstWords) - 1));
        return 3 * firstWords + (phrase.titles < 3 ? 0 : phrase.titles < 4 << firstWords ? 1 : 2);
    }

    private static int shareOf(@Nullable Phrase longer, @Nullable Phrase shorter) {
        return longer == null || shorter == null ? 0 : 1 + shareOfOthers(longer.titles, true, shorter);
    }

    private static int shareOfOthers(int count, boolean countsThis, Phrase among) {
        return share(Math.max(0, count - (countsThis ? 1 : 0)), among.titles - 1);
    }

    /** None, few, some, most or nearly all, told apart by whether the whole is large enough to trust. */
    private static int share(int part, int whole) {
        if (whole == 0) {
            return 0;
        }
        int step = part == 0 ? 0 : 5 * part < whole ? 1 : 5 * part < 3 * whole ? 2 : 10 * part < 9 * whole ? 3 : 4;
        return 1 + step + (whole < 4 ? 0 : 5);
    }

    /** 0, 1, 2 for 2 and 3, 3 for 4 to 7, and so on. */
    private static int magnitude(int count) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, count));
    }
}
