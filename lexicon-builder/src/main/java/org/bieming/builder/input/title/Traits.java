package org.bieming.builder.input.title;

import static org.bieming.builder.input.title.Steps.commonness;
import static org.bieming.builder.input.title.Steps.distance;
import static org.bieming.builder.input.title.Steps.magnitude;
import static org.bieming.builder.input.title.Steps.share;
import static org.bieming.builder.input.title.Steps.shareOf;
import static org.bieming.builder.input.title.Steps.shareOfOthers;
import static org.bieming.builder.input.title.Steps.spread;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import org.bieming.builder.input.title.TitleToken.Separator;

/**
 * All that the tagger sees of a phrase: shapes, classes of words, places and counts, and never a word itself. Each
 * trait is a small number that stands for a case, not for an amount. A count leaves out the title that is being read.
 */
public final class Traits {
    /** Each value is less than this. */
    public static final int VALUES = 24;

    private record Trait(String name, ToIntBiFunction<TitleSpan, TitleContext> value) {}

    /** A trait of the token at some place in a title. */
    @FunctionalInterface
    private interface OfToken {
        int value(TitleToken token, TitlePhrase word, TitleContext context);
    }

    private static final List<Trait> ALL = all();

    public static final List<String> NAMES = ALL.stream().map(Trait::name).toList();

    private Traits() {}

    public static byte[] of(TitleSpan span, TitleContext context) {
        byte[] values = new byte[ALL.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (byte) ALL.get(i).value.applyAsInt(span, context);
        }
        return values;
    }

    private static List<Trait> all() {
        List<Trait> traits = new ArrayList<>();
        traits.addAll(ofForm());
        traits.addAll(ofPlace());
        traits.addAll(ofUse());
        traits.addAll(ofToken("previous", s -> s.from() - 1));
        traits.addAll(ofToken("first", TitleSpan::from));
        traits.addAll(ofToken("last", s -> s.to() - 1));
        traits.addAll(ofToken("next", TitleSpan::to));
        traits.addAll(ofToken("second-next", s -> s.to() + 1).subList(0, 2));
        return List.copyOf(traits);
    }

    private static List<Trait> ofForm() {
        return List.of(
                new Trait("tokens", (s, in) -> s.to() - s.from()),
                new Trait(
                        "length",
                        (s, in) -> Math.min(s.last().end() - s.first().start(), 11) + (s.isChinese() ? 12 : 0)),
                new Trait("codes", (s, in) -> Math.min(3, s.title().landmarks().codes(s.from(), s.to()))),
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
                new Trait("name-goes-on", (s, in) -> nameGoesOn(s) + (in.isChinese() ? 8 : 0)),
                new Trait("name-began", (s, in) -> nameBegan(s, in) + (in.isChinese() ? 4 : 0)),
                new Trait("after-number", (s, in) -> afterNumber(s)),
                new Trait("repeated", (s, in) -> repetition(s)));
    }

    private static List<Trait> ofPlace() {
        return List.of(
                new Trait("position", (s, in) -> magnitude(s.from())),
                new Trait("after-lead", (s, in) -> distance(s.title().lead(), s.from())),
                new Trait("after-brand", (s, in) -> distance(in.afterBrand(), s.from())),
                new Trait("before-end", (s, in) -> magnitude(s.title().size() - s.to())),
                new Trait("after-fits", (s, in) -> distance(s.title().landmarks().firstFits, s.from())),
                new Trait("after-fitted", (s, in) -> distance(s.title().landmarks().firstFitted, s.to())),
                new Trait("after-accessory", (s, in) -> distance(s.title().landmarks().firstAccessory, s.to())),
                new Trait("after-thing", (s, in) -> distance(s.title().landmarks().firstThing, s.to())),
                new Trait(
                        "codes-before",
                        (s, in) -> Math.min(3, s.title().landmarks().codes(0, s.from()))),
                new Trait(
                        "codes-after",
                        (s, in) -> Math.min(
                                4, s.title().landmarks().codes(s.to(), s.title().size()))),
                new Trait(
                        "title",
                        (s, in) -> (in.isChinese() ? 4 : 0) + in.brands().size()));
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
                new Trait(
                        "brand-elsewhere",
                        (s, in) -> Math.min(4, magnitude(in.brandWords().titlesOf(s)))));
    }

    private static List<Trait> ofToken(String which, ToIntFunction<TitleSpan> place) {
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

    private static Trait ofToken(String name, ToIntFunction<TitleSpan> place, OfToken trait) {
        return new Trait(name, (s, in) -> {
            int at = place.applyAsInt(s);
            TitlePhrase word = s.title().phrase(at, at + 1);
            return word == null ? 0 : 1 + trait.value(s.title().token(at), word, in);
        });
    }

    private static int ownBrandShare(TitleToken token, TitlePhrase word, TitleContext context) {
        TitleSpan brand = context.brand();
        return brand == null ? 0 : 1 + shareOfOthers(context.brandWords().titlesWith(brand, token), true, word);
    }

    private static int namelike(Title title, int from, int to) {
        int count = 0;
        for (int at = from; at < to; at++) {
            count += title.token(at).isNamelike() ? 1 : 0;
        }
        return count;
    }

    /** 0 if no name could go on after the phrase, and else how one could. */
    private static int nameGoesOn(TitleSpan span) {
        if (!span.title().separator(span.to()).isWithinName()) {
            return 0;
        }
        TitleToken next = span.title().token(span.to());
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
    private static int nameBegan(TitleSpan span, TitleContext context) {
        int skipped = namelike(span.title(), context.afterBrand(), span.from());
        boolean runsInto = skipped > 0
                && span.first().before().isWithinName()
                && span.title().token(span.from() - 1).isNamelike();
        return runsInto ? 3 : Math.min(2, skipped);
    }

    /** 0 if no token but the last has a digit, and else the shape of the last, which then follows a number. */
    private static int afterNumber(TitleSpan span) {
        boolean numbered = span.size() > 1 && new TitleSpan(span.title(), span.from(), span.to() - 1).hasDigit();
        return numbered ? 1 + span.last().shape().ordinal() : 0;
    }

    private static int strongestSeparator(TitleSpan span) {
        int strongest = 0;
        for (int at = span.from() + 1; at < span.to(); at++) {
            strongest = Math.max(strongest, 1 + span.title().separator(at).ordinal());
        }
        return strongest;
    }

    /** Of the tokens between the first and the last, the first that has a class. */
    private static int innerClass(TitleSpan span) {
        for (int at = span.from() + 1; at < span.to() - 1; at++) {
            if (span.title().token(at).wordClass() != WordClass.OTHER) {
                return span.title().token(at).wordClass().ordinal();
            }
        }
        return 0;
    }

    /** 1 if the title has the phrase earlier too, 2 if only later. */
    private static int repetition(TitleSpan span) {
        for (int at = 0; at < span.title().size(); at++) {
            TitlePhrase other = span.title().phrase(at, at + span.to() - span.from());
            if (at != span.from() && Objects.equals(other, span.phrase())) {
                return at < span.from() ? 1 : 2;
            }
        }
        return 0;
    }

    private static boolean leads(TitleSpan span) {
        return span.from() == 0 || span.from() == span.title().lead();
    }

    private static boolean isApart(TitleSpan span, int at) {
        return span.title().separator(at) != Separator.NONE;
    }
}
