package org.bieming.builder.input.title;

import java.util.Optional;
import org.bieming.builder.input.title.TitleToken.Separator;
import org.bieming.builder.input.title.TitleToken.Shape;

/**
 * What follows a title's brand, read as the name of a model: the words of a series, then a number or a short code, then
 * a variant. Any of the three may be missing: Droid Turbo, 9X, 战66四代, MateBook X Pro.
 *
 * @param marked whether it has a number, a code or an edition, as plain words that describe the goods do not
 */
record ModelName(Stretch stretch, boolean marked) {
    /** How many tokens, such as 笔记本电脑 or Men's, may stand between the brand and the name. */
    private static final int MOST_SKIPPED = 3;

    private static final int MOST_SERIES_WORDS = 3;
    private static final int LONGEST_CHINESE_SERIES = 4;

    static Optional<ModelName> in(Setting setting) {
        return new Reader(setting).read();
    }

    /** Whether it starts with words, and not with its number or code. */
    boolean hasSeries() {
        return isWord(stretch.first());
    }

    private static boolean isWord(TitleToken token) {
        return token.wordClass() != WordClass.EDITION
                && (token.shape().isChinese()
                        || (!token.shape().hasDigit()
                                && (token.word().key().length() > 2 || token.shape() == Shape.CAPITALISED)));
    }

    private static final class Reader {
        private final Setting setting;
        private final Title title;
        private int from;
        private int to;
        private boolean numbered;
        private boolean marked;

        Reader(Setting setting) {
            this.setting = setting;
            this.title = setting.title;
        }

        Optional<ModelName> read() {
            from = setting.afterBrand();
            while (from < title.size() && from < setting.afterBrand() + MOST_SKIPPED && isSkipped(from)) {
                from++;
            }
            to = from;
            readSeries();
            while (continues() && isMark(title.token(to))) {
                numbered |= title.token(to).shape().hasDigit();
                marked = true;
                to++;
            }
            if (marked) {
                readVariantWord();
            } else if (!endsAsPlainName()) {
                return Optional.empty();
            }
            if (!numbered) {
                readGeneration();
            }
            return to == from ? Optional.empty() : Optional.of(new ModelName(new Stretch(title, from, to), marked));
        }

        private boolean isSkipped(int at) {
            TitleToken token = title.token(at);
            return switch (token.wordClass()) {
                case THING, AUDIENCE, QUALITY, SALES, ORIGIN, VERSION -> true;
                default -> setting.isBrand(at) || (isMakersCode(at) && isSeriesWord(at + 1) && !setting.chinese);
            };
        }

        private void readSeries() {
            while (continues() && to - from < MOST_SERIES_WORDS && isSeriesWord(to)) {
                TitleToken token = title.token(to);
                if (token.shape().isChinese()
                        && to > from
                        && (token.before() != Separator.NONE
                                || token.end() - title.token(from).start() > LONGEST_CHINESE_SERIES)) {
                    return;
                }
                to++;
            }
        }

        /** A name does not describe its goods, and other brands do not use its words. */
        private boolean isSeriesWord(int at) {
            if (at >= title.size() || !isWord(title.token(at))) {
                return false;
            }
            TitleToken token = title.token(at);
            boolean beforeEditionOrNumber = title.separator(at + 1).isWithinName()
                    && title.token(at + 1).isNamelike()
                    && !isWord(title.token(at + 1))
                    && !isMakersCode(at + 1);
            if (token.wordClass() == WordClass.THING && !token.shape().isChinese()) {
                return at > from && beforeEditionOrNumber && title.token(at + 1).shape() == Shape.SMALL_NUMBER;
            }
            boolean unlisted = token.wordClass() == WordClass.OTHER || token.wordClass() == WordClass.NUMERAL;
            return unlisted && (!setting.isSharedWithOtherBrands(at) || (at == from && beforeEditionOrNumber));
        }

        private boolean isMark(TitleToken token) {
            Shape shape = token.shape();
            if (token.before() == Separator.JOINT && to > from && !shape.isChinese()) {
                return token.wordClass() != WordClass.QUANTITY && token.wordClass() != WordClass.COLOUR;
            }
            return switch (token.wordClass()) {
                case EDITION -> true;
                case NUMERAL -> shape.isChinese() ? isGeneration(token) : !shape.hasDigit() || !numbered;
                case GENERATION -> to > from;
                case YEAR -> numbered && !setting.chinese;
                default ->
                    token.isNamelike() && !isWord(token) && (shape.hasDigit() ? isNumber(token) : !startsCode(to));
            };
        }

        /** 四代, or 四 before 代. */
        private boolean isGeneration(TitleToken numeral) {
            return to > from
                    && (numeral.word().key().endsWith("代")
                            || (to + 1 < title.size() && title.token(to + 1).wordClass() == WordClass.GENERATION));
        }

        /** A name has one number. A later one, a long one, or a fraction after an edition is a code or a size. */
        private boolean isNumber(TitleToken token) {
            if (numbered
                    || (token.shape() == Shape.DECIMAL
                            && (marked || token.word().key().indexOf('.') > 1))) {
                return false;
            }
            return !isMakersCode(to) || to == from || token.before() == Separator.SCRIPT;
        }

        /** The Play of Moto G7 Play: one word more, where the name then ends. */
        private void readVariantWord() {
            if (continues()
                    && !title.token(to).shape().isChinese()
                    && isSeriesWord(to)
                    && !startsCode(to)
                    && endsAt(to + 1)) {
                to++;
            }
        }

        /** Words alone are a name only where they stop, and a word just before the kind of goods describes those. */
        private boolean endsAsPlainName() {
            if (to - from > 1
                    && !setting.chinese
                    && !endsAt(to)
                    && title.token(to - 1).word().isInDictionary()) {
                to--;
            }
            return to > from && (!setting.chinese || title.separator(to) != Separator.NONE);
        }

        private boolean endsAt(int at) {
            if (!title.separator(at).isWithinName() || title.token(at).shape().isChinese()) {
                return true;
            }
            WordClass next = title.token(at).wordClass();
            return next != WordClass.THING && !(next == WordClass.OTHER && isSeriesWord(at));
        }

        /** Moto E (2nd Generation). */
        private void readGeneration() {
            if (to > from
                    && to + 1 < title.size()
                    && title.token(to).wordClass() == WordClass.NUMERAL
                    && title.token(to + 1).wordClass() == WordClass.GENERATION) {
                to += 2;
                marked = true;
            }
        }

        private boolean continues() {
            return to < title.size() && (to == from || title.separator(to).isWithinName()) && !setting.isFitted(to);
        }

        private boolean isMakersCode(int at) {
            Shape shape = title.token(at).shape();
            return shape == Shape.LONG_CODE
                    || shape == Shape.LONG_NUMBER
                    || (shape.hasDigit() && title.token(at).word().key().matches("\\D\\d{4,}"));
        }

        /** The TA of TA-1036, after a name that has its number. */
        private boolean startsCode(int at) {
            return numbered && title.separator(at + 1) == Separator.JOINT;
        }
    }
}
