package org.bieming.builder.input.title;

import java.util.Optional;
import org.bieming.builder.input.title.TitleToken.Separator;
import org.bieming.builder.input.title.TitleToken.Shape;

/** Reads one {@link ModelName}, by moving the end of {@code [from, to)} over the tokens that belong to it. */
final class ModelNameParser {
    /** How many tokens, such as 笔记本电脑, Men's or a maker's code, may stand between the brand and the name. */
    private static final int MOST_SKIPPED = 4;

    private static final int MOST_SERIES_WORDS = 3;
    private static final int LONGEST_CHINESE_SERIES = 4;

    private final TitleContext context;
    private final Title title;
    private int from;
    private int to;
    private boolean numbered;
    private boolean marked;

    ModelNameParser(TitleContext context) {
        this.context = context;
        this.title = context.title();
    }

    Optional<ModelName> parseFrom(int start) {
        from = start;
        while (from < Math.min(title.size(), start + MOST_SKIPPED) && endOfSkipped(from) > from) {
            from = endOfSkipped(from);
        }
        to = from;
        readSeries();
        boolean hasSeries = to > from;
        readMarks();
        if (marked) {
            readVariantWord();
        } else if (!trimToPlainName()) {
            return Optional.empty();
        }
        readGeneration();
        TitleSpan name = new TitleSpan(title, from, to);
        return name.length() > 1 || numbered ? Optional.of(new ModelName(name, hasSeries, marked)) : Optional.empty();
    }

    /** Where a token ends that is no part of the name; its own place if it may be. */
    private int endOfSkipped(int at) {
        TitleToken token = title.token(at);
        if (token.shape().hasDigit() && !context.isChinese()) {
            int end = at + 1;
            while (title.separator(end) == Separator.JOINT || title.separator(end) == Separator.SLASH) {
                end++;
            }
            boolean nameFollows = isSeriesWord(end) && (isMarkAt(end + 1) || isMarkAt(end + 2));
            return token.isMakersCode() || end - at > 2 ? (nameFollows ? end : at) : at;
        }
        boolean general =
                switch (token.wordClass()) {
                    case THING, AUDIENCE, QUALITY, SALES, ORIGIN, VERSION -> !isSeriesWord(at);
                    default -> false;
                };
        TitleSpan word = new TitleSpan(title, at, at + 1);
        boolean brandAgain =
                context.brands().stream().anyMatch(brand -> brand.phrase().equals(word.phrase()));
        return general || brandAgain || (context.isBrand(word) && !isMarkAt(at + 1)) ? at + 1 : at;
    }

    private void readSeries() {
        int words = 0;
        while (continues() && isSeriesWord(to)) {
            TitleToken token = title.token(to);
            boolean fits = token.shape().isChinese()
                    ? to == from
                            || (token.before() == Separator.NONE
                                    && token.end() - title.token(from).start() <= LONGEST_CHINESE_SERIES)
                    : ++words <= MOST_SERIES_WORDS;
            if (!fits) {
                return;
            }
            to++;
        }
    }

    /** A name does not describe its goods, and other brands do not use its words, unless a mark shows otherwise. */
    private boolean isSeriesWord(int at) {
        if (at >= title.size() || !title.token(at).isWord()) {
            return false;
        }
        TitleToken token = title.token(at);
        if (token.shape().isChinese()) {
            boolean general = token.wordClass() != WordClass.OTHER
                    && (token.shape() == Shape.CHINESE_WORD || title.separator(at + 1) == Separator.SPACE);
            return !general && (token.shape() == Shape.CHARACTER || !context.isSharedWithOtherBrands(at));
        }
        boolean beforeMark = isMarkAt(at + 1) && title.token(at + 1).shape() != Shape.DECIMAL;
        return switch (token.wordClass()) {
            case OTHER, NUMERAL -> context.isChinese() || beforeMark || !context.isSharedWithOtherBrands(at);
            case THING, VERSION, COMPANY, UNIT -> context.isChinese() || beforeMark;
            case QUALITY -> context.isChinese() || beforeMark || describesNothing(at);
            case STANDARD -> beforeMark && title.token(at + 1).shape().hasDigit();
            default -> false;
        };
    }

    /** Whether an adjective ends a name without a number, as only a capacity or a year follows: iPod Touch 16GB. */
    private boolean describesNothing(int at) {
        WordClass next = title.classAt(at + 1);
        boolean capacity =
                next == WordClass.QUANTITY && title.token(at + 1).word().key().endsWith("gb");
        return at == to && to > from && !numbered && (capacity || next == WordClass.YEAR);
    }

    /** Whether a token could be a mark of the word before it. */
    private boolean isMarkAt(int at) {
        return title.separator(at).isWithinName()
                && title.token(at).isNamelike()
                && !title.token(at).isWord()
                && !title.token(at).isMakersCode();
    }

    private void readMarks() {
        while (continues() && isMark(title.token(to))) {
            numbered |= title.token(to).shape().hasDigit();
            marked |= !title.token(to).isWord() || title.token(to).shape().isChinese();
            to++;
        }
    }

    private boolean isMark(TitleToken token) {
        Shape shape = token.shape();
        if (token.before() == Separator.JOINT && to > from && !shape.isChinese()) {
            return token.wordClass() != WordClass.QUANTITY && token.wordClass() != WordClass.COLOUR;
        }
        return switch (token.wordClass()) {
            case EDITION -> true;
            case NUMERAL -> shape.isChinese() ? isChineseGeneration(token) : !shape.hasDigit() || !numbered;
            case GENERATION -> to > from;
            case STANDARD ->
                !numbered
                        && (token.isNamelike() || (shape.isNumber() && to > from && endsAt(to + 1)))
                        && isModelRatherThanStandard();
            case YEAR -> marked && !context.isChinese();
            default -> token.isNamelike() && !token.isWord() && (shape.hasDigit() ? isNumber(token) : !startsCode());
        };
    }

    /** A5 is a size of paper and 304 a steel, but each is a model after a Latin series, or where only an amount or an edition follows. */
    private boolean isModelRatherThanStandard() {
        WordClass next = title.classAt(to + 1);
        return to > from
                ? title.separator(to) == Separator.SPACE
                        && !title.token(to - 1).shape().isChinese()
                : (next == WordClass.QUANTITY || next == WordClass.EDITION) && !context.isSharedWithOtherBrands(to);
    }

    /** 四代, or 四 before 代. */
    private boolean isChineseGeneration(TitleToken numeral) {
        return to > from && (numeral.word().key().endsWith("代") || title.classAt(to + 1) == WordClass.GENERATION);
    }

    /** A name has one number. A later one, a long one, or a fraction after an edition is a code or a size. */
    private boolean isNumber(TitleToken token) {
        boolean size =
                (token.shape() == Shape.DECIMAL && (marked || token.word().key().indexOf('.') > 1))
                        || (title.separator(to + 1) == Separator.JOINT
                                && title.classAt(to + 1) == WordClass.QUANTITY
                                && marked);
        boolean generation = to > from
                && title.classAt(to - 1) == WordClass.GENERATION
                && !title.token(to - 1).shape().isChinese();
        return (!numbered || generation)
                && !size
                && (!token.isMakersCode() || to == from || token.before() == Separator.SCRIPT);
    }

    /** The TA of TA-1036, after a name that has its number. */
    private boolean startsCode() {
        return numbered && title.separator(to + 1) == Separator.JOINT;
    }

    /** The Play of Moto G7 Play, or the Force of Air Force 1. Among Chinese words, each Latin one belongs to the name. */
    private void readVariantWord() {
        while (continues() && !title.token(to).shape().isChinese() && isSeriesWord(to) && !startsCode()) {
            boolean beforeNumber = !numbered && isMarkAt(to + 1);
            if (!beforeNumber && !context.isChinese() && !endsAt(to + 1)) {
                return;
            }
            to++;
            if (beforeNumber) {
                readMarks();
            } else if (!context.isChinese()) {
                break;
            }
        }
        if (title.classAt(to) == WordClass.YEAR || title.classAt(to) == WordClass.GENERATION) {
            readMarks();
        }
    }

    /** Words alone are a name only where they stop, and a word or a compound just before the goods describes those. */
    private boolean trimToPlainName() {
        if (to - from > 1
                && !context.isChinese()
                && !endsAt(to)
                && title.token(to - 1).word().isInDictionary()) {
            to--;
        }
        while (to > from && !context.isChinese() && title.separator(to) == Separator.JOINT) {
            to--;
        }
        return to > from && (!title.token(to - 1).shape().isChinese() || title.separator(to) != Separator.NONE);
    }

    /** Whether a name could end before a token: there is no word that it would describe, or siblings end there too. */
    private boolean endsAt(int at) {
        if (!title.separator(at).isWithinName()) {
            return true;
        }
        TitlePhrase name = title.phrase(from, at);
        TitlePhrase longer = title.phrase(from, at + 1);
        boolean siblingsEnd = name != null && longer != null && name.titles > longer.titles;
        WordClass next = title.classAt(at);
        boolean describes =
                next == WordClass.THING || next == WordClass.QUALITY || (next == WordClass.OTHER && isSeriesWord(at));
        return siblingsEnd || !describes;
    }

    /** Moto E (2nd Generation). */
    private void readGeneration() {
        if (!numbered && title.classAt(to) == WordClass.NUMERAL && title.classAt(to + 1) == WordClass.GENERATION) {
            to += 2;
            marked = true;
        }
    }

    private boolean continues() {
        return to < title.size()
                && (to == from || title.separator(to).isWithinName())
                && !title.landmarks().isFitted(to);
    }
}
