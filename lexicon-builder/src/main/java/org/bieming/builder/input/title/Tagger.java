package org.bieming.builder.input.title;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads all the titles of a catalogue together: first every brand, and then each model and type. */
public record Tagger(Map<Slot, Picker> pickers) {
    /** Where this share of a shop's titles have a brand, the rest most likely have one too. */
    private static final double NEARLY_ALL = 0.85;

    private static final double LEAST_PROBABILITY_AMONG_BRANDS = 0.1;

    /** Most codes in an accessory's title are those of what it fits. */
    private static final double LEAST_PROBABILITY_AMONG_FITTED = 0.6;

    /** In characters. Without a brand, a shorter code would put unrelated listings together. */
    private static final int SHORTEST_LONE_CODE = 4;

    /** Takes, for each title, the spellings of its brand if the user has said what it is. */
    public List<Tags> tag(List<String> texts, List<List<String>> givenBrands) {
        List<Title> titles = Titles.scan(texts);
        int size = titles.size();
        IntFunction<Optional<List<Stretch>>> given = i -> givenBrands.get(i).isEmpty()
                ? Optional.empty()
                : Optional.of(titles.get(i).brandAt(givenBrands.get(i)));
        List<List<Stretch>> sure = each(
                size, i -> given.apply(i).orElseGet(() -> pickBrand(titles.get(i), size, Slot.BRAND.leastProbability)));
        boolean allBranded = sure.stream().filter(brand -> !brand.isEmpty()).count() >= NEARLY_ALL * size;
        BrandReview review = new BrandReview(Setting.ofAll(
                titles,
                each(
                        size,
                        i -> allBranded && sure.get(i).isEmpty()
                                ? pickBrand(titles.get(i), size, LEAST_PROBABILITY_AMONG_BRANDS)
                                : sure.get(i))));
        List<Setting> settings =
                Setting.ofAll(titles, each(size, i -> given.apply(i).orElseGet(() -> review.brandOf(i))));
        NamedModels names = new NamedModels(settings);
        return each(size, i -> tagsOf(settings.get(i), names));
    }

    Picker picker(Slot slot) {
        return Objects.requireNonNull(pickers.get(slot));
    }

    private List<Stretch> pickBrand(Title title, int catalogSize, double leastProbability) {
        return pick(Slot.BRAND, new Setting(title, catalogSize, BrandWords.NONE, List.of()), leastProbability)
                .map(first -> pick(Slot.SECOND_BRAND, new Setting(title, catalogSize, BrandWords.NONE, List.of(first)))
                        .map(second -> List.of(first, second))
                        .orElse(List.of(first)))
                .orElse(List.of());
    }

    private Tags tagsOf(Setting read, NamedModels names) {
        Optional<Stretch> seriesOwner = names.ownerOfLeadingSeries(read);
        Setting setting = seriesOwner.isPresent() ? read.withoutBrand() : read;
        List<Stretch> brand = seriesOwner.map(List::of).orElse(names.isFittedSeries(read) ? List.of() : read.brands);
        Optional<ModelName> name = names.believedIn(setting, brand.stream().findFirst());
        Optional<Stretch> code = pick(
                        Slot.CODE,
                        setting,
                        setting.accessory ? LEAST_PROBABILITY_AMONG_FITTED : Slot.CODE.leastProbability)
                .filter(found -> !brand.isEmpty() || found.length() >= SHORTEST_LONE_CODE);
        return new Tags(
                texts(brand),
                texts(name.map(found -> found.withCode(code.orElse(found.stretch()), setting))
                        .orElse(code.stream().toList())),
                texts(pick(Slot.TYPE, setting).stream().toList()));
    }

    private Optional<Stretch> pick(Slot slot, Setting setting) {
        return pick(slot, setting, slot.leastProbability);
    }

    /** The likeliest candidate, if it is likely enough. A phrase that the title repeats has the sum of its uses. */
    private Optional<Stretch> pick(Slot slot, Setting setting, double leastProbability) {
        List<Stretch> candidates = slot.candidates(setting);
        double[] probabilities = picker(slot)
                .probabilities(candidates.stream()
                        .map(candidate -> Traits.of(candidate, setting))
                        .toList());
        int best = 0;
        for (int i = 0; i < probabilities.length; i++) {
            best = probabilities[i] > probabilities[best] ? i : best;
        }
        double sure = 0;
        for (int i = 0; i < probabilities.length; i++) {
            sure += candidates.get(i).phrase().equals(candidates.get(best).phrase()) ? probabilities[i] : 0;
        }
        return sure >= leastProbability ? Optional.of(candidates.get(best)) : Optional.empty();
    }

    private static <T> List<T> each(int count, IntFunction<T> result) {
        return IntStream.range(0, count).parallel().mapToObj(result).toList();
    }

    private static List<String> texts(List<Stretch> stretches) {
        return stretches.stream().map(Stretch::text).toList();
    }
}
