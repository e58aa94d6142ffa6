package org.bieming.builder.input.title;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bieming.builder.input.title.TitleToken.Separator;

/** Corrects the brands that were picked title by title, by what was picked in all the others. */
final class BrandReview {
    /** A seller's or a carrier's name gives way to a brand behind it that has this many times its titles. */
    private static final int OUTNUMBERS = 4;

    private static final int TOKENS_SEARCHED = 6;
    private static final int FEWEST_TITLES = 2;
    private static final int MANY_TITLES = 20;

    private final List<TitleContext> contexts;
    private final BrandPairs pairs;

    /** For a brand of two words, the titles in which a short code or number follows it. */
    private final Map<TitlePhrase, Integer> beforeBareModels = new HashMap<>();

    BrandReview(List<TitleContext> picked) {
        this.pairs = new BrandPairs(picked);
        this.contexts = TitleContext.ofAll(
                picked.stream().map(context -> context.title()).toList(),
                picked.stream()
                        .map(context -> context.brands().size() == 1
                                ? List.of(
                                        wholeTag(whole(trimmed(context.brands().get(0), context), context)))
                                : context.brands())
                        .toList());
        for (TitleContext context : contexts) {
            TitleSpan brand = context.brand();
            if (brand != null && couldEndInSeries(brand, context) && hasBareModel(context)) {
                beforeBareModels.merge(brand.phrase(), 1, Integer::sum);
            }
        }
    }

    /** A brand that is not in doubt, with its other spelling. */
    List<TitleSpan> paired(List<TitleSpan> brand) {
        return brand.isEmpty() ? brand : pairs.withOtherSpelling(brand.get(0));
    }

    /** The spellings of the brand in one of the titles. */
    List<TitleSpan> brandOf(int title) {
        TitleContext context = contexts.get(title);
        return betterKnown(context)
                .or(() -> Optional.ofNullable(context.brand()))
                .map(brand -> pairs.withOtherSpelling(withoutSeries(brand, context)))
                .orElse(List.of());
    }

    /**
     * Takes off words where most titles that open with the shorter form go on otherwise, and that form is the brand in
     * more of them, or opens very many. A plain word, as American is, opens the names of several brands.
     */
    private static TitleSpan trimmed(TitleSpan brand, TitleContext context) {
        for (int to = brand.from() + 1; to < brand.to(); to++) {
            TitleSpan shorter = new TitleSpan(brand.title(), brand.from(), to);
            int opened = shorter.phrase().leading;
            boolean picked = context.brandWords().titlesOf(shorter)
                    > Math.max(FEWEST_TITLES, context.brandWords().titlesOf(brand));
            boolean opensMany = opened >= MANY_TITLES
                    && shorter.length() > 3
                    && !shorter.isChinese()
                    && !shorter.first().word().isInDictionary();
            boolean plain = shorter.size() == 1
                    && !shorter.isChinese()
                    && shorter.first().word().isInDictionary();
            if (opened > 2 * brand.phrase().leading && (picked || opensMany) && !plain) {
                return shorter;
            }
        }
        return brand;
    }

    /**
     * Adds the words that go on with a brand: where the longer form is the brand in many other titles, or where plain
     * English words nearly always follow each other, as in Middle Atlantic.
     */
    private static TitleSpan whole(TitleSpan brand, TitleContext context) {
        Title title = brand.title();
        TitlePhrase phrase = title.phrase(brand.from(), brand.to() + 1);
        if (phrase == null
                || brand.isChinese()
                || !title.token(brand.to()).shape().isLetters()
                || title.separator(brand.to()) != Separator.SPACE) {
            return brand;
        }
        TitleSpan longer = new TitleSpan(title, brand.from(), brand.to() + 1);
        WordClass added = longer.last().wordClass();
        double share = (double) phrase.leading / Math.max(1, brand.phrase().leading);
        boolean pickedElsewhere =
                phrase.leading > 1 && share >= 0.5 && 3 * context.brandWords().titlesOf(longer) >= phrase.leading;
        boolean many = phrase.leading >= MANY_TITLES;
        boolean usual = brand.last().word().isInDictionary()
                ? phrase.leading > FEWEST_TITLES && share >= (many ? 0.5 : 0.75)
                : many && share >= 0.95;
        boolean follows = usual
                && longer.last().word().isInDictionary()
                && (added == WordClass.OTHER || added == WordClass.COMPANY || added == WordClass.QUALITY);
        return pickedElsewhere || follows ? whole(longer, context) : brand;
    }

    /** A brand that opens square brackets fills them, unless the script changes or other titles have it without the rest. */
    private static TitleSpan wholeTag(TitleSpan brand) {
        Title title = brand.title();
        boolean opens = brand.first().inside() == TitleToken.Bracket.SQUARE
                && (brand.from() == 0 || brand.first().before() == Separator.OPENING);
        for (int to = brand.to() + 1; opens && title.phrase(brand.from(), to) != null; to++) {
            TitleSpan tag = new TitleSpan(title, brand.from(), to);
            if (tag.last().shape().isChinese() != brand.isChinese() || tag.has(WordClass.SALES)) {
                break;
            }
            if (title.separator(to) == Separator.CLOSING
                    && tag.phrase().titles == brand.phrase().titles
                    && BrandForm.allows(tag)) {
                return tag;
            }
        }
        return brand;
    }

    /** In an accessory's title the better known brand is what it fits. */
    private static Optional<TitleSpan> betterKnown(TitleContext context) {
        Title title = context.title();
        TitleSpan own = context.brand();
        int least =
                own == null ? FEWEST_TITLES : OUTNUMBERS * context.brandWords().titlesOf(own);
        int end = own == null ? title.lead() + 1 : TOKENS_SEARCHED;
        for (int from = 0; from < end && !context.isAccessory(); from++) {
            for (int to = from + 1; title.phrase(from, to) != null; to++) {
                TitleSpan other = new TitleSpan(title, from, to);
                if (context.brandWords().titlesOf(other) >= least && context.isBrand(other) && context.isFree(other)) {
                    return Optional.of(other);
                }
            }
        }
        return Optional.empty();
    }

    /** In a shop that has only Sony Xperia, the two words look like one brand, but the models then lack a series. */
    private TitleSpan withoutSeries(TitleSpan brand, TitleContext context) {
        int bare = beforeBareModels.getOrDefault(brand.phrase(), 0);
        return bare >= FEWEST_TITLES && 3 * bare >= 2 * context.brandWords().titlesOf(brand)
                ? new TitleSpan(brand.title(), brand.from(), brand.to() - 1)
                : brand;
    }

    private static boolean couldEndInSeries(TitleSpan brand, TitleContext context) {
        return brand.size() == 2
                && context.brands().size() == 1
                && !brand.isChinese()
                && brand.first().wordClass() == WordClass.OTHER
                && brand.last().wordClass() == WordClass.OTHER
                && brand.last().before() == Separator.SPACE;
    }

    /** Before the kind of goods, a number is more often a size. */
    private static boolean hasBareModel(TitleContext context) {
        return ModelName.in(context)
                .filter(name -> !name.hasSeries() && !name.span().first().isMakersCode())
                .filter(name -> !name.span().last().shape().isNumber() || !describes(name.span()))
                .isPresent();
    }

    private static boolean describes(TitleSpan number) {
        WordClass next = number.title().classAt(number.to());
        return number.title().separator(number.to()).isWithinName()
                && next != WordClass.QUANTITY
                && next != WordClass.SALES;
    }
}
