package org.bieming.builder.input.title;

import org.bieming.builder.input.title.TitleToken.Bracket;
import org.bieming.builder.input.title.TitleToken.Separator;
import org.bieming.builder.input.title.TitleToken.Shape;

/** Which phrases could be a brand, wherever they stand. */
final class BrandForm {
    private static final int MOST_TOKENS = 4;
    private static final int LONGEST_CHINESE = 7;

    private BrandForm() {}

    static boolean allows(TitleSpan span) {
        return isShort(span) && !hasAmount(span) && !hasGeneralEdge(span) && !runsOn(span) && !cutsCompound(span);
    }

    /** A letter or two may be part of a Chinese brand (KM生活), but a Latin word beside it is a second spelling. */
    private static boolean isShort(TitleSpan span) {
        boolean startsChinese = span.first().shape().isChinese();
        if (startsChinese != span.last().shape().isChinese()) {
            TitleToken latin = startsChinese ? span.last() : span.first();
            return span.size() == 2 && latin.word().key().length() <= 2 && span.length() <= LONGEST_CHINESE;
        }
        return span.length() > 1 && span.size() <= MOST_TOKENS && (!startsChinese || span.length() <= LONGEST_CHINESE);
    }

    /** 3M and 566 are brands, but no longer one ends in a number. */
    private static boolean hasAmount(TitleSpan span) {
        return span.has(WordClass.YEAR)
                || (span.size() == 1
                        ? span.first().shape() == Shape.DECIMAL
                        : span.has(WordClass.QUANTITY) || span.last().shape().hasDigit());
    }

    /** English brands are often made of what every shop writes, and Chinese ones seldom. */
    private static boolean hasGeneralEdge(TitleSpan span) {
        TitleToken last = span.last();
        boolean generalEnd = last.wordClass() == WordClass.COMPANY
                ? last.before() == Separator.JOINT
                : last.wordClass() == WordClass.EDITION || isGeneralChinese(last);
        return generalEnd || isGeneralChinese(span.first());
    }

    private static boolean isGeneralChinese(TitleToken token) {
        return token.shape() == Shape.CHINESE_WORD && token.word().listed();
    }

    /** Whether it is the start of a code, as RB is in RB-13, or of sales talk, as 教育 is in 【教育优惠】. */
    private static boolean runsOn(TitleSpan span) {
        Separator after = span.title().separator(span.to());
        return after == Separator.JOINT
                ? span.last().shape() == Shape.SHORT_CAPITALS
                        && span.title().token(span.to()).shape().hasDigit()
                : after == Separator.NONE
                        && span.last().inside() == Bracket.SQUARE
                        && span.title().classAt(span.to()) == WordClass.SALES;
    }

    /** Whether it starts or ends inside letters that a hyphen joins, as Da would in Da-Lite. */
    private static boolean cutsCompound(TitleSpan span) {
        return isInsideCompound(span.title(), span.from()) || isInsideCompound(span.title(), span.to());
    }

    private static boolean isInsideCompound(Title title, int at) {
        return title.separator(at) == Separator.JOINT
                && title.token(at - 1).shape().isLetters()
                && title.token(at).shape().isLetters()
                && title.classAt(at) != WordClass.COMPANY;
    }
}
