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
import org.bieming.builder.input.title.Title;
import org.bieming.builder.input.title.TitleContext;
import org.bieming.builder.input.title.TitleSlot;
import org.bieming.builder.input.title.TitleSpan;
import org.bieming.builder.input.title.Titles;
import org.bieming.builder.input.title.Traits;
import org.bieming.builder.train.title.LabelledTitles.Labelled;

/**
 * One slot of one title, to learn from.
 *
 * @param candidates the traits of each
 * @param right the candidates that the key allows; none if the slot should stay empty
 */
record SlotExample(TitleSlot slot, List<byte[]> candidates, BitSet right) {
    private static final int SMALL_CATALOG = 40;

    /**
     * Counts mean little in a small catalogue, so a set is read three ways: whole, as small shops that sell a bit of
     * everything, and as small shops with a few brands each.
     */
    static List<SlotExample> allOf(LabelledTitles set) {
        List<Labelled> titles = new ArrayList<>(set.titles());
        List<SlotExample> examples = new ArrayList<>(of(titles));
        Collections.shuffle(titles, new Random(1));
        List<Labelled> byBrand = titles.subList(0, titles.size() / 2);
        byBrand.sort(Comparator.comparing(title -> title.answer("brand").isEmpty()
                ? title.title()
                : title.answer("brand").get(0)));
        for (int from = 0; from < titles.size(); from += SMALL_CATALOG) {
            examples.addAll(of(titles.subList(from, Math.min(titles.size(), from + SMALL_CATALOG))));
        }
        return examples;
    }

    private static List<SlotExample> of(List<Labelled> catalog) {
        List<Title> titles = Titles.scan(catalog.stream().map(Labelled::title).toList());
        List<List<TitleSpan>> brands = IntStream.range(0, titles.size())
                .mapToObj(i -> brandIn(titles.get(i), catalog.get(i)))
                .toList();
        List<TitleContext> contexts = TitleContext.ofAll(titles, brands);
        List<SlotExample> examples = new ArrayList<>();
        for (int i = 0; i < titles.size(); i++) {
            Labelled labelled = catalog.get(i);
            List<TitleSpan> brand = brands.get(i);
            List<TitleSpan> first = brand.stream().limit(1).toList();
            TitleContext unread = TitleContext.alone(titles.get(i), titles.size(), List.of());
            TitleContext begun = TitleContext.alone(titles.get(i), titles.size(), first);

            if (!brand.isEmpty() || labelled.answer("brand").isEmpty()) {
                of(TitleSlot.BRAND, unread, first).ifPresent(examples::add);
            }
            of(TitleSlot.SECOND_BRAND, begun, brand.stream().skip(1).toList()).ifPresent(examples::add);
            for (TitleSlot slot : List.of(TitleSlot.CODE, TitleSlot.TYPE)) {
                List<TitleSpan> right = titles.get(i).find(labelled.answer(Tsv.word(slot)));
                if (labelled.answers(Tsv.word(slot))
                        && right.isEmpty() == labelled.answer(Tsv.word(slot)).isEmpty()) {
                    of(slot, contexts.get(i), right).ifPresent(examples::add);
                }
            }
        }
        return examples;
    }

    /** Where the title first writes its brand, and the other spelling if that follows at once. */
    private static List<TitleSpan> brandIn(Title title, Labelled labelled) {
        List<TitleSpan> found = title.find(labelled.answer("brand"));
        return found.stream()
                .filter(one ->
                        one.equals(found.get(0)) || one.from() == found.get(0).to())
                .limit(2)
                .toList();
    }

    /** Empty if there is nothing to choose from, or no candidate is right although something is. */
    private static Optional<SlotExample> of(TitleSlot slot, TitleContext context, List<TitleSpan> allowed) {
        List<TitleSpan> candidates = slot.candidates(context);
        BitSet right = new BitSet();
        IntStream.range(0, candidates.size())
                .filter(at -> allowed.contains(candidates.get(at)))
                .forEach(right::set);
        return candidates.isEmpty() || right.isEmpty() != allowed.isEmpty()
                ? Optional.empty()
                : Optional.of(new SlotExample(
                        slot,
                        candidates.stream().map(one -> Traits.of(one, context)).toList(),
                        right));
    }
}
