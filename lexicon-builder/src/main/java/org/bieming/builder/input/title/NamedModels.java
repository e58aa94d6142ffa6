package org.bieming.builder.input.title;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Decides where a {@link ModelName} is to be believed. Phones and shoes have names, while cables and binders have at
 * most a code, and words after their brand that only look like a name. The titles of a shop, or else those of one brand,
 * together show which it sells.
 */
final class NamedModels {
    /** Of a shop's titles, the share with a marked name at which such names are believed throughout. */
    private static final double SHOP_OF_NAMES = 0.3;

    /** The same for one brand in another shop, and the share at which words alone are believed too. */
    private static final double MOSTLY_NAMES = 0.5;

    /** Titles without a name that are added to each brand's, so that one or two prove nothing. */
    private static final int DOUBT = 2;

    /** Letters and then a digit, after any Chinese series that is written together with them. */
    private static final Pattern STANDS_OUT = Pattern.compile("\\p{IsHan}*[A-Za-z].*\\d.*|\\p{IsHan}+\\d+ ?[A-Za-z].*");

    private final Map<TitlePhrase, Integer> namedByBrand = new HashMap<>();
    private final Map<TitlePhrase, Integer> titlesByBrand = new HashMap<>();

    /** For the first word of a series, its brand in each title that has both. */
    private final Map<TitlePhrase, List<TitleSpan>> brandsBySeries = new HashMap<>();

    private final Map<TitlePhrase, TitleSpan> owners = new HashMap<>();
    private final double shopShare;

    NamedModels(List<TitleContext> contexts) {
        for (TitleContext context : contexts) {
            TitleSpan brand = context.brand();
            if (brand != null && !context.isAccessory()) {
                titlesByBrand.merge(brand.phrase(), 1, Integer::sum);
                ModelName.in(context).filter(NamedModels::isTelling).ifPresent(name -> count(name, brand));
            }
        }
        shopShare = (double) sum(namedByBrand) / Math.max(1, sum(titlesByBrand));
        brandsBySeries.forEach(this::findOwner);
    }

    /** The model's name in a title of this brand, which the title itself may leave out. */
    Optional<ModelName> believedIn(TitleContext context, TitleSpan brand) {
        double share = shareOf(brand);
        if (context.isAccessory()) {
            return Optional.empty();
        }
        Optional<ModelName> read = ModelName.in(context).filter(name -> isBelieved(name, share, context.isChinese()));
        return read.filter(name -> name.hasSeries() || !name.span().first().isMakersCode())
                .or(() -> afterOwnSeries(context, brand))
                .or(() -> read);
    }

    /** In a shop of names, one that starts anywhere with what other titles show to be a series of the brand. */
    private Optional<ModelName> afterOwnSeries(TitleContext context, TitleSpan brand) {
        Title title = context.title();
        return IntStream.range(0, shopShare >= SHOP_OF_NAMES ? title.size() : 0)
                .filter(at -> isSeriesOf(brand, new TitleSpan(title, at, at + 1)))
                .mapToObj(at -> new ModelNameParser(context).parseFrom(at))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private boolean isSeriesOf(TitleSpan brand, TitleSpan word) {
        TitleSpan owner = owners.get(word.phrase());
        return owner != null && owner.phrase().equals(brand.phrase());
    }

    /** Whether a brand makes goods with names, such as phones, in a shop of those. */
    boolean makesNamedGoods(TitleSpan brand) {
        return shopShare >= SHOP_OF_NAMES && namedByBrand.containsKey(brand.phrase());
    }

    /** The brand of a title that starts with its series, as Moto G7 does, taken from another title. */
    Optional<TitleSpan> ownerOfLeadingSeries(TitleContext context) {
        Title title = context.title();
        TitleSpan brand = context.brand();
        boolean open = brand == null
                || (brand.from() == title.lead()
                        && brand.size() == 1
                        && context.brands().size() == 1);
        return open && !context.isAccessory()
                ? Optional.ofNullable(owners.get(title.phrase(title.lead(), title.lead() + 1)))
                : Optional.empty();
    }

    /** Whether an accessory's supposed brand is the series that it fits, as iPad is in iPad Air 保护套. */
    boolean isFittedSeries(TitleContext context) {
        TitleSpan brand = context.brand();
        return brand != null && context.isAccessory() && owners.containsKey(brand.phrase());
    }

    /** Among Chinese words, letters and digits just after the brand stand out as they do not in English. */
    private boolean isBelieved(ModelName name, double brandShare, boolean chinese) {
        TitleSpan span = name.span();
        if (shopShare >= SHOP_OF_NAMES) {
            TitlePhrase phrase = span.title().phrase(span.from(), span.to());
            boolean recurs = phrase != null && phrase.titles > 1;
            return name.marked()
                    || (!span.hasCommonChinese() && (recurs || Math.max(shopShare, brandShare) >= MOSTLY_NAMES));
        }
        boolean standsOut = chinese
                && !span.hasCommonChinese()
                && STANDS_OUT.matcher(span.text()).matches();
        return isTelling(name) && (standsOut || brandShare >= MOSTLY_NAMES);
    }

    private void count(ModelName name, TitleSpan brand) {
        namedByBrand.merge(brand.phrase(), 1, Integer::sum);
        TitleSpan span = name.span();
        if (name.hasSeries() && span.first().shape() != TitleToken.Shape.CHARACTER) {
            TitlePhrase series = new TitleSpan(span.title(), span.from(), span.from() + 1).phrase();
            brandsBySeries.computeIfAbsent(series, none -> new ArrayList<>()).add(brand);
        }
    }

    /** A word is a brand's series if that is its use in a good part of its titles, and more often than it is a brand. */
    private void findOwner(TitlePhrase series, List<TitleSpan> brands) {
        Map<TitlePhrase, Integer> titles = new HashMap<>();
        brands.forEach(brand -> titles.merge(brand.phrase(), 1, Integer::sum));
        TitleSpan owner =
                Collections.max(brands, Comparator.comparingInt(brand -> titles.getOrDefault(brand.phrase(), 0)));
        int own = titles.getOrDefault(owner.phrase(), 0);
        if (2 * own > brands.size()
                && 3 * own >= series.titles
                && own >= titlesByBrand.getOrDefault(series, 0)
                && Math.max(shopShare, shareOf(owner)) >= MOSTLY_NAMES) {
            owners.put(series, owner);
        }
    }

    private double shareOf(TitleSpan brand) {
        return (double) namedByBrand.getOrDefault(brand.phrase(), 0)
                / (titlesByBrand.getOrDefault(brand.phrase(), 0) + DOUBT);
    }

    /** A maker's code is no sign of names, and neither is a bare number, which may be a size that lost its unit. */
    private static boolean isTelling(ModelName name) {
        TitleToken first = name.span().first();
        boolean code =
                !name.hasSeries() && (first.isMakersCode() || name.span().text().contains("-"));
        return name.marked() && !code && !first.shape().isNumber();
    }

    private static int sum(Map<TitlePhrase, Integer> counts) {
        return counts.values().stream().mapToInt(Integer::intValue).sum();
    }
}
