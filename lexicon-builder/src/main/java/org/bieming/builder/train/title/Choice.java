package org.bieming.builder.train.title;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.input.title.BrandWords;
import org.bieming.builder.input.title.Setting;
import org.bieming.builder.input.title.Slot;
import org.bieming.builder.input.title.Stretch;
import org.bieming.builder.input.title.Title;
import org.bieming.builder.input.title.Titles;
import org.bieming.builder.input.title.Traits;
import org.bieming.builder.train.title.LabelledTitles.Labelled;

/**
 * One slot of one title, to learn from.
 *
 * @param candidates the traits of each
 * @param right the candidates that the key allows; none if the slot should stay empty
 */
record Choice(Slot slot, List<byte[]> candidates, BitSet right) {
    private static final int SMALL_CATALOG = 40;

    /**
     * Counts mean little in a small catalogue, so a set is read three ways: whole, as small shops that sell a bit of
     * everything, and as small shops with a few brands each.
     */
    static List<Choice> allOf(LabelledTitles set) {
        List<Labelled> titles = new ArrayList<>(set.titles());
        List<Choice> choices = new ArrayList<>(of(titles));
        Collections.shuffle(titles, new Random(1));
        List<Labelled> byBrand = titles.subList(0, titles.size() / 2);
        byBrand.sort(Comparator.comparing(title -> title.answer("brand").isEmpty()
                ? title.title()
                : title.answer("brand").get(0)));
        for (int from = 0; from < titles.size(); from += SMALL_CATALOG) {
            choices.addAll(of(titles.subList(from, Math.min(titles.size(), from + SMALL_CATALOG))));
        }
        return choices;
    }

    private static List<Choice> of(List<Labelled> catalog) {
        List<Title> titles = Titles.scan(catalog.stream().map(Labelled::title).toList());
        List<List<Stretch>> brands = IntStream.range(0, titles.size())
                .mapToObj(i -> titles.get(i).brandAt(catalog.get(i).answer("brand")))
                .toList();
        BrandWords brandWords = new BrandWords(brands);
        List<Choice> choices = new ArrayList<>();
        for (int i = 0; i < titles.size(); i++) {
            Labelled labelled = catalog.get(i);
            List<Stretch> brand = brands.get(i);
            List<Stretch> first = brand.stream().limit(1).toList();
            Setting unread = new Setting(titles.get(i), titles.size(), BrandWords.NONE, List.of());
            Setting begun = new Setting(titles.get(i), titles.size(), BrandWords.NONE, first);
            Setting branded = new Setting(titles.get(i), titles.size(), brandWords, brand);
            if (!brand.isEmpty() || labelled.answer("brand").isEmpty()) {
                of(Slot.BRAND, unread, first).ifPresent(choices::add);
            }
            of(Slot.SECOND_BRAND, begun, brand.stream().skip(1).toList()).ifPresent(choices::add);
            for (Slot slot : List.of(Slot.CODE, Slot.TYPE)) {
                List<Stretch> right = titles.get(i).find(labelled.answer(Tsv.word(slot)));
                if (labelled.answers(Tsv.word(slot))
                        && right.isEmpty() == labelled.answer(Tsv.word(slot)).isEmpty()) {
                    of(slot, branded, right).ifPresent(choices::add);
                }
            }
        }
        return choices;
    }

    /** Empty if there is nothing to choose from, or no candidate is right although something is. */
    private static Optional<Choice> of(Slot slot, Setting setting, List<Stretch> allowed) {
        List<Stretch> candidates = slot.candidates(setting);
        BitSet right = new BitSet();
        IntStream.range(0, candidates.size())
                .filter(at -> allowed.contains(candidates.get(at)))
                .forEach(right::set);
        return candidates.isEmpty() || right.isEmpty() != allowed.isEmpty()
                ? Optional.empty()
                : Optional.of(new Choice(
                        slot,
                        candidates.stream().map(one -> Traits.of(one, setting)).toList(),
                        right));
    }
}
