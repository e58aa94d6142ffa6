package org.bieming.builder.train.title;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.bieming.BadInputException;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.input.title.Picker;
import org.bieming.builder.input.title.Tagger;
import org.bieming.builder.input.title.TitleSlot;

/** Fits taggers to labelled catalogues: one to all, to use, and one without each, to measure by. */
public final class TaggerTraining {
    private final Map<String, List<SlotExample>> examples = new LinkedHashMap<>();

    public TaggerTraining(List<LabelledTitles> sets) {
        sets.forEach(set -> examples.put(set.name(), SlotExample.allOf(set)));
    }

    public Tagger onAll() {
        return on(name -> true);
    }

    public Tagger without(LabelledTitles set) {
        return on(name -> !name.equals(set.name()));
    }

    private Tagger on(Predicate<String> names) {
        return new Tagger(Arrays.stream(TitleSlot.values())
                .parallel()
                .collect(Collectors.toMap(slot -> slot, slot -> fit(slot, names))));
    }

    private Picker fit(TitleSlot slot, Predicate<String> names) {
        List<List<SlotExample>> sets = examples.entrySet().stream()
                .filter(set -> names.test(set.getKey()))
                .map(set -> set.getValue().stream()
                        .filter(example -> example.slot() == slot)
                        .toList())
                .filter(set -> !set.isEmpty())
                .toList();
        if (sets.isEmpty()) {
            throw new BadInputException("there is nothing to learn the slot " + Tsv.word(slot)
                    + " from. Give at least two tables that show it.");
        }
        return PickerTrainer.fit(sets);
    }
}
