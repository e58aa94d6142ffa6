package org.bieming.builder.input.title;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bieming.builder.input.title.TitleToken.Shape;

/**
 * Decides where a {@link ModelName} is to be believed. Phones and shoes have names, while cables and binders have at
 * most a code, and words after their brand that only look like a name. A brand's titles together show which it sells.
 */
final class NamedModels {
    /** How many titles of the whole catalogue count toward each brand's share, so that a small brand follows its shop. */
    private static final int CATALOG_WEIGHT = 6;

    private static final double LEAST_SHARE = 0.4;

    /** Words alone are believed only where nearly every title has a name. */
    private static final double LEAST_SHARE_FOR_PLAIN_WORDS = 0.6;

    private final Map<Phrase, Integer> namedByBrand = new HashMap<>();
    private final Map<Phrase, Integer> titlesByBrand = new HashMap<>();

    /** For the first word of a series, its brand in each title that has both. */
    private final Map<Phrase, List<Stretch>> owners = new HashMap<>();

    private final double catalogShare;

    NamedModels(List<Setting> settings) {
        int named = 0;
        int titles = 0;
        for (Setting setting : settings) {
            Stretch brand = setting.brand();
            if (brand == null || setting.accessory) {
                continue;
            }
            Optional<ModelName> name = ModelName.in(setting).filter(NamedModels::isTelling);
            titles++;
            titlesByBrand.merge(brand.phrase(), 1, Integer::sum);
            if (name.isPresent()) {
                named++;
                namedByBrand.merge(brand.phrase(), 1, Integer::sum);
                if (name.get().hasSeries()) {
                    owners.computeIfAbsent(firstWord(name.get().stretch()), none -> new ArrayList<>())
                            .add(brand);
                }
            }
        }
        catalogShare = (double) named / Math.max(1, titles);
    }

    Optional<Stretch> believedIn(Setting setting, boolean startsWithKnownSeries) {
        Stretch brand = setting.brand();
        if (setting.accessory || (brand == null && !startsWithKnownSeries)) {
            return Optional.empty();
        }
        double share = brand == null ? 1 : shareOf(brand.phrase());
        return ModelName.in(setting)
                .filter(name -> share >= (name.marked() ? LEAST_SHARE : LEAST_SHARE_FOR_PLAIN_WORDS))
                .map(ModelName::stretch);
    }

    /** The brand of a title that starts with its series, as Moto G7 does, taken from another title. */
    Optional<Stretch> ownerOfLeadingSeries(Setting setting) {
        Title title = setting.title;
        Stretch brand = setting.brand();
        Phrase lead = title.phrase(title.lead(), title.lead() + 1);
        List<Stretch> brands = owners.getOrDefault(lead, List.of());
        boolean open = brand == null || (brand.from() == title.lead() && setting.brands.size() == 1);
        if (lead == null
                || brands.isEmpty()
                || !open
                || setting.accessory
                || brands.size() < titlesByBrand.getOrDefault(lead, 0)) {
            return Optional.empty();
        }
        Stretch owner = brands.get(0);
        boolean own = 2 * setting.brandWords.titlesWith(owner, title.token(title.lead())) >= lead.titles;
        return own && shareOf(owner.phrase()) >= LEAST_SHARE ? Optional.of(owner) : Optional.empty();
    }

    private double shareOf(Phrase brand) {
        return (namedByBrand.getOrDefault(brand, 0) + CATALOG_WEIGHT * catalogShare)
                / (titlesByBrand.getOrDefault(brand, 0) + CATALOG_WEIGHT);
    }

    /** A maker's code is no sign of names, and neither is a bare number, which may be a size that lost its unit. */
    private static boolean isTelling(ModelName name) {
        Stretch stretch = name.stretch();
        Shape first = stretch.first().shape();
        boolean code =
                first == Shape.LONG_CODE || (!name.hasSeries() && stretch.text().contains("-"));
        return name.marked() && !code && !first.isNumber();
    }

    private static Phrase firstWord(Stretch name) {
        return new Stretch(name.title(), name.from(), name.from() + 1).phrase();
    }
}
