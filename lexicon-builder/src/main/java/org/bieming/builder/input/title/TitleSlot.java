package org.bieming.builder.input.title;

import java.util.ArrayList;
import java.util.List;
import org.bieming.builder.input.title.TitleToken.Separator;
import org.bieming.builder.input.title.TitleToken.Shape;

/** What is looked for in a title, in this order. Each slot admits only the phrases that could fill it. */
public enum TitleSlot {
    BRAND,
    /** The brand in the other script, beside its first spelling: the HP of 惠普(HP). */
    SECOND_BRAND,
    /** The maker's code: ZS551KL. */
    CODE,
    TYPE;

    /** A number of tokens. */
    private static final int EARLY = 3;

    /** None of them lies in what an accessory is said to fit. */
    public List<TitleSpan> candidates(TitleContext context) {
        List<TitleSpan> candidates = new ArrayList<>();
        Title title = context.title();
        for (int from = 0; from < title.size(); from++) {
            for (int to = from + 1; title.phrase(from, to) != null; to++) {
                TitleSpan span = new TitleSpan(title, from, to);
                if (context.isFree(span) && admits(span, context)) {
                    candidates.add(span);
                }
            }
        }
        return candidates;
    }

    private boolean admits(TitleSpan span, TitleContext context) {
        return switch (this) {
            case BRAND -> isWhereBrandsStand(span) && BrandForm.allows(span);
            case SECOND_BRAND -> isBesideBrand(span, context) && BrandForm.allows(span);
            case CODE -> couldBeCode(span);
            case TYPE -> couldBeType(span, context);
        };
    }

    private static boolean isWhereBrandsStand(TitleSpan span) {
        int from = span.from();
        Title title = span.title();
        boolean early = from < EARLY || (from >= title.lead() && from < title.lead() + 2);
        boolean apart = from < 4 * EARLY && title.separator(from) != Separator.NONE;
        return early || apart || span.phrase().leading > 1;
    }

    private static boolean isBesideBrand(TitleSpan span, TitleContext context) {
        TitleSpan brand = context.brand();
        return brand != null
                && (span.from() == brand.to() || span.to() == brand.from())
                && span.isChinese() != brand.isChinese()
                && !span.hasDigit();
    }

    private static boolean couldBeCode(TitleSpan span) {
        int spaces = 0;
        for (int at = span.from(); at < span.to(); at++) {
            TitleToken token = span.title().token(at);
            spaces += at > span.from() && token.before() == Separator.SPACE ? 1 : 0;
            boolean component =
                    token.wordClass() == WordClass.COMPONENT && span.title().separator(at + 1) == Separator.JOINT;
            if (token.shape().isChinese() || component) {
                return false;
            }
        }
        boolean amount = span.size() == 1
                && (span.has(WordClass.QUANTITY)
                        || span.has(WordClass.STANDARD)
                        || span.first().shape() == Shape.DECIMAL);
        boolean range = span.size() == 2
                && span.first().shape().isNumber()
                && span.last().wordClass() == WordClass.QUANTITY;
        boolean ofComponent = span.from() > 0 && span.title().classAt(span.from() - 1) == WordClass.COMPONENT;
        return spaces <= 1 && span.hasDigit() && !amount && !range && !ofComponent;
    }

    private static boolean couldBeType(TitleSpan span, TitleContext context) {
        WordClass last = span.last().wordClass();
        boolean ends = span.title().separator(span.to()) != Separator.NONE;
        boolean goods = last == WordClass.THING || last == WordClass.ACCESSORY || (last == WordClass.OTHER && ends);
        return span.size() <= 2
                && (context.isChinese()
                        ? goods && span.last().shape().isChinese()
                        : span.to() == span.title().landmarks().clauseEnd(context.afterBrand()))
                && span.length() > 1
                && !span.hasDigit();
    }
}
