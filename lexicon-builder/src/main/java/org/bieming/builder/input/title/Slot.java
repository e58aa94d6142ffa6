package org.bieming.builder.input.title;

import java.util.ArrayList;
import java.util.List;
import org.bieming.builder.input.title.TitleToken.Separator;
import org.bieming.builder.input.title.TitleToken.Shape;

/** What is looked for in a title, in this order. Each slot admits only the phrases that could fill it. */
public enum Slot {
    BRAND(0.4),
    /** The brand in the other script, beside its first spelling: the HP of 惠普(HP). */
    SECOND_BRAND(0.7),
    /** The maker's code: ZS551KL. */
    CODE(0.3),
    TYPE(0.2);

    /** A number of tokens. */
    private static final int EARLY = 3;

    private static final int LONGEST_CHINESE_BRAND = 7;

    /** Higher where a wrong answer would give a product a name that is not its own. */
    final double leastProbability;

    Slot(double leastProbability) {
        this.leastProbability = leastProbability;
    }

    /** None of them lies in what an accessory is said to fit. */
    public List<Stretch> candidates(Setting setting) {
        List<Stretch> candidates = new ArrayList<>();
        Title title = setting.title;
        for (int from = 0; from < title.size(); from++) {
            for (int to = from + 1; title.phrase(from, to) != null; to++) {
                Stretch stretch = new Stretch(title, from, to);
                if (setting.isFree(stretch) && admits(stretch, setting)) {
                    candidates.add(stretch);
                }
            }
        }
        return candidates;
    }

    private boolean admits(Stretch stretch, Setting setting) {
        return switch (this) {
            case BRAND -> isWhereBrandsStand(stretch) && couldBeBrand(stretch);
            case SECOND_BRAND -> isBesideBrand(stretch, setting) && couldBeBrand(stretch);
            case CODE -> couldBeCode(stretch);
            case TYPE -> couldBeType(stretch, setting);
        };
    }

    private static boolean isWhereBrandsStand(Stretch stretch) {
        int from = stretch.from();
        Title title = stretch.title();
        boolean early = from < EARLY || (from >= title.lead() && from < title.lead() + 2);
        boolean apart = from < 4 * EARLY && title.separator(from) != Separator.NONE;
        return early || apart || stretch.phrase().leading > 1;
    }

    private static boolean isBesideBrand(Stretch stretch, Setting setting) {
        Stretch brand = setting.brand();
        return brand != null
                && (stretch.from() == brand.to() || stretch.to() == brand.from())
                && stretch.isChinese() != brand.isChinese()
                && !stretch.hasDigit();
    }

    /** Short, and not made of what every shop writes. English brands are often common words, and Chinese ones seldom. */
    private static boolean couldBeBrand(Stretch stretch) {
        TitleToken first = stretch.first();
        TitleToken last = stretch.last();
        boolean mixed = first.shape().isChinese() != last.shape().isChinese();
        boolean amount = stretch.has(WordClass.YEAR)
                || (stretch.size() == 1
                        ? first.shape() == Shape.DECIMAL
                        : stretch.has(WordClass.QUANTITY) || last.shape().hasDigit());
        return stretch.length() > 1
                && stretch.size() <= (mixed ? 2 : 4)
                && (!stretch.isChinese() || stretch.length() <= LONGEST_CHINESE_BRAND)
                && !amount
                && !isGeneralChinese(first)
                && (!isGeneralChinese(last) || (last.wordClass() == WordClass.COMPANY && stretch.size() > 1))
                && last.wordClass() != WordClass.EDITION
                && (last.wordClass() != WordClass.COMPANY || last.before() != Separator.JOINT)
                && !runsOn(stretch)
                && !cutsCompound(stretch);
    }

    private static boolean couldBeCode(Stretch stretch) {
        int spaces = 0;
        for (int at = stretch.from(); at < stretch.to(); at++) {
            TitleToken token = stretch.title().token(at);
            spaces += at > stretch.from() && token.before() == Separator.SPACE ? 1 : 0;
            boolean component =
                    token.wordClass() == WordClass.COMPONENT && stretch.title().separator(at + 1) == Separator.JOINT;
            if (token.shape().isChinese() || component) {
                return false;
            }
        }
        boolean amount = stretch.size() == 1
                && (stretch.has(WordClass.QUANTITY)
                        || stretch.has(WordClass.STANDARD)
                        || stretch.first().shape() == Shape.DECIMAL);
        boolean ofComponent = stretch.from() > 0 && stretch.title().classAt(stretch.from() - 1) == WordClass.COMPONENT;
        return spaces <= 1 && stretch.hasDigit() && !amount && !ofComponent;
    }

    private static boolean couldBeType(Stretch stretch, Setting setting) {
        WordClass last = stretch.last().wordClass();
        boolean ends = stretch.title().separator(stretch.to()) != Separator.NONE;
        boolean goods = last == WordClass.THING || last == WordClass.ACCESSORY || (last == WordClass.OTHER && ends);
        return stretch.size() <= 2
                && (setting.chinese
                        ? goods && stretch.last().shape().isChinese()
                        : stretch.to() == setting.firstClauseEnd)
                && stretch.length() > 1
                && !stretch.hasDigit();
    }

    private static boolean isGeneralChinese(TitleToken token) {
        return token.shape() == Shape.CHINESE_WORD && token.word().listed();
    }

    /** Whether it is the start of a code, as RB is in RB-13, or of sales talk, as 教育 is in 【教育优惠】. */
    private static boolean runsOn(Stretch stretch) {
        Separator after = stretch.title().separator(stretch.to());
        return after == Separator.JOINT
                ? stretch.last().shape() == Shape.SHORT_CAPITALS
                        && stretch.title().token(stretch.to()).shape().hasDigit()
                : after == Separator.NONE
                        && stretch.last().inside() == TitleToken.Bracket.SQUARE
                        && stretch.title().classAt(stretch.to()) == WordClass.SALES;
    }

    /** Whether it starts or ends inside letters that a hyphen joins, as Da would in Da-Lite. */
    private static boolean cutsCompound(Stretch stretch) {
        return isInsideCompound(stretch.title(), stretch.from()) || isInsideCompound(stretch.title(), stretch.to());
    }

    private static boolean isInsideCompound(Title title, int at) {
        return title.separator(at) == Separator.JOINT
                && title.token(at - 1).shape().isLetters()
                && title.token(at).shape().isLetters()
                && title.classAt(at) != WordClass.COMPANY;
    }
}
