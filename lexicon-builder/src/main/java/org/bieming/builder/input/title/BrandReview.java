package org.bieming.builder.input.title;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bieming.builder.input.title.TitleToken.Separator;
import org.bieming.builder.input.title.TitleToken.Shape;

/** Corrects the brands that were picked title by title, by what was picked in all the others. */
final class BrandReview {
    /** A seller's or a carrier's name gives way to a brand behind it that has this many times its titles. */
    private static final int OUTNUMBERS = 4;

    private static final int TOKENS_SEARCHED = 6;
    private static final int FEWEST_TITLES = 3;

    private final List<Setting> settings;
    private final BrandWords picked;

    /** For a brand's phrase, those that were picked as its other spelling. */
    private final Map<Phrase, List<Phrase>> secondSpellings = new HashMap<>();

    /** For a brand of several words, the titles in which a short code or number follows it. */
    private final Map<Phrase, Integer> beforeBareModels = new HashMap<>();

    BrandReview(List<Setting> settings) {
        this.settings = settings;
        this.picked = settings.get(0).brandWords;
        for (Setting setting : settings) {
            List<Stretch> brand = setting.brands;
            if (brand.size() == 2) {
                pair(brand.get(0).phrase(), brand.get(1).phrase());
                pair(brand.get(1).phrase(), brand.get(0).phrase());
            } else if (brand.size() == 1 && couldEndInSeries(brand.get(0)) && hasBareModel(setting)) {
                beforeBareModels.merge(brand.get(0).phrase(), 1, Integer::sum);
            }
        }
    }

    List<Stretch> brandOf(int title) {
        Setting setting = settings.get(title);
        List<Stretch> brand = setting.brands;
        if (brand.size() == 2) {
            return brand;
        }
        Optional<Stretch> own = brand.stream().findFirst();
        return betterKnown(setting, own.map(picked::titlesOf).orElse(0))
                .or(() -> own)
                .map(this::withoutSeries)
                .map(this::withSecondSpelling)
                .orElse(List.of());
    }

    /** In an accessory's title the better known brand is what it fits. */
    private Optional<Stretch> betterKnown(Setting setting, int ownTitles) {
        Title title = setting.title;
        int end = ownTitles == 0 ? title.lead() + 1 : TOKENS_SEARCHED;
        for (int from = 0; from < end && !setting.accessory; from++) {
            for (int to = from + 1; title.phrase(from, to) != null; to++) {
                Stretch other = new Stretch(title, from, to);
                int titles = picked.titlesOf(other);
                boolean mostlyBrand = 2 * titles >= other.phrase().titles;
                if (titles >= Math.max(FEWEST_TITLES, OUTNUMBERS * ownTitles) && mostlyBrand && setting.isFree(other)) {
                    return Optional.of(other);
                }
            }
        }
        return Optional.empty();
    }

    /** In a shop that has only Sony Xperia, the two words look like one brand, but the models then lack a series. */
    private Stretch withoutSeries(Stretch brand) {
        int bare = beforeBareModels.getOrDefault(brand.phrase(), 0);
        return bare >= FEWEST_TITLES && 3 * bare >= 2 * picked.titlesOf(brand)
                ? new Stretch(brand.title(), brand.from(), brand.to() - 1)
                : brand;
    }

    private List<Stretch> withSecondSpelling(Stretch brand) {
        Title title = brand.title();
        List<Phrase> known = secondSpellings.getOrDefault(brand.phrase(), List.of());
        for (int to = brand.to() + 1; title.phrase(brand.to(), to) != null; to++) {
            if (known.contains(title.phrase(brand.to(), to))) {
                return List.of(brand, new Stretch(title, brand.to(), to));
            }
        }
        return List.of(brand);
    }

    private void pair(Phrase one, Phrase other) {
        List<Phrase> known = secondSpellings.computeIfAbsent(one, none -> new ArrayList<>(1));
        if (!known.contains(other)) {
            known.add(other);
        }
    }

    private static boolean couldEndInSeries(Stretch brand) {
        return brand.size() == 2
                && brand.first().wordClass() == WordClass.OTHER
                && brand.last().wordClass() == WordClass.OTHER
                && brand.last().before() == Separator.SPACE;
    }

    private static boolean hasBareModel(Setting setting) {
        return ModelName.in(setting)
                .filter(name -> !name.hasSeries() && name.stretch().first().shape() != Shape.LONG_CODE)
                .isPresent();
    }
}
