package org.bieming.builder.input.title;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads all the titles of a catalogue together: first every brand, and then each model and type. */
public record Tagger(Map<Slot, Picker> pickers) {
    /** Takes, for each title, the spellings of its brand if the user has said what it is. */
    public List<Tags> tag(List<String> texts, List<List<String>> givenBrands) {
        List<Title> titles = Titles.scan(texts);
        int size = titles.size();
        List<List<Stretch>> picked = each(
                size,
                i -> givenBrands.get(i).isEmpty()
                        ? pickBrand(titles.get(i), size)
                        : titles.get(i).brandAt(givenBrands.get(i)));
        BrandReview review = new BrandReview(Setting.ofAll(titles, picked));
        List<Setting> settings = Setting.ofAll(
                titles, each(size, i -> givenBrands.get(i).isEmpty() ? review.brandOf(i) : picked.get(i)));
        NamedModels names = new NamedModels(settings);
        return each(size, i -> tagsOf(settings.get(i), names));
    }

    Picker picker(Slot slot) {
        return Objects.requireNonNull(pickers.get(slot));
    }

    private List<Stretch> pickBrand(Title title, int catalogSize) {
        List<Stretch> brand = new ArrayList<>();
        for (Slot slot : List.of(Slot.BRAND, Slot.SECOND_BRAND)) {
            pick(slot, new Setting(title, catalogSize, BrandWords.NONE, List.copyOf(brand)))
                    .ifPresent(brand::add);
        }
        return List.copyOf(brand);
    }

    private Tags tagsOf(Setting read, NamedModels names) {
        Optional<Stretch> seriesOwner = names.ownerOfLeadingSeries(read);
        Setting setting = seriesOwner.isPresent() ? read.withoutBrand() : read;
        Optional<Stretch> name = names.believedIn(setting, seriesOwner.isPresent());
        Optional<Stretch> code = pick(Slot.CODE, setting);
        return new Tags(
                texts(seriesOwner.map(List::of).orElse(setting.brands)),
                texts(name.map(found -> withCode(found, code))
                        .orElse(code.stream().toList())),
                texts(pick(Slot.TYPE, setting).stream().toList()));
    }

    /** A long code is another spelling of a named model. One that goes on where the name stops is the better reading. */
    private static List<Stretch> withCode(Stretch name, Optional<Stretch> found) {
        Stretch code = found.orElse(name);
        if (code.from() == name.from()) {
            return List.of(
                    code.to() > name.to()
                                    && code.to() <= name.to() + 1
                                    && code.last().before() != TitleToken.Separator.SPACE
                            ? code
                            : name);
        }
        boolean whole = !code.overlaps(name) || code.to() >= name.to();
        return whole && code.length() >= 5 ? List.of(name, code) : List.of(name);
    }

    /** The likeliest candidate, if it is likely enough. A phrase that the title repeats has the sum of its uses. */
    private Optional<Stretch> pick(Slot slot, Setting setting) {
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
        return sure >= slot.leastProbability ? Optional.of(candidates.get(best)) : Optional.empty();
    }

    private static <T> List<T> each(int count, IntFunction<T> result) {
        return IntStream.range(0, count).parallel().mapToObj(result).toList();
    }

    private static List<String> texts(List<Stretch> stretches) {
        return stretches.stream().map(Stretch::text).toList();
    }
}
