package org.bieming.builder.mine.guard;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.bieming.builder.mine.guard.CueFinder.Option;

/**
 * Chooses, greedily, the few cues that best tell the uses worth finding from the rest.
 *
 * @param values what finding each use is worth; negative where it is too likely wrong
 * @param price what a cue must add to be taken
 */
record CueChoice(List<Option> options, double[] values, double price) {
    /** Of each kind, for and against: few enough to be read, and to keep a search fast. */
    private static final int MOST_CUES = 10;

    /** The better of admitting every use but some, and of admitting only some. With no cue, all are admitted. */
    List<Option> best() {
        List<Option> allBut = grow(true, admitted(List.of()));
        // A word such as 苹果 speaks for 11 only once the dates are out, so those for it are judged on what is left.
        List<Option> wanted = grow(false, admitted(allBut));
        List<Option> only = Stream.concat(wanted.stream(), grow(true, admitted(wanted)).stream())
                .toList();
        return !wanted.isEmpty() && worth(only) > worth(allBut) ? only : allBut;
    }

    /** The indexes of the uses that a guard of these cues admits. */
    BitSet admitted(List<Option> cues) {
        BitSet admitted = new BitSet();
        if (cues.stream().allMatch(Option::against)) {
            admitted.set(0, values.length);
        }
        cues.stream().filter(cue -> !cue.against()).forEach(cue -> admitted.or(cue.uses()));
        cues.stream().filter(Option::against).forEach(cue -> admitted.andNot(cue.uses()));
        return admitted;
    }

    private double worth(List<Option> cues) {
        return admitted(cues).stream().mapToDouble(use -> values[use]).sum() - price * cues.size();
    }

    /** Cues of one kind, each the best for those of the open uses that no earlier one holds for. */
    private List<Option> grow(boolean against, BitSet open) {
        List<Option> chosen = new ArrayList<>();
        while (chosen.size() < MOST_CUES) {
            Option best = null;
            double most = price;
            for (Option option : options) {
                double gain = option.against() == against ? gain(option, open) : 0;
                if (gain > most) {
                    best = option;
                    most = gain;
                }
            }
            if (best == null) {
                break;
            }
            chosen.add(best);
            open.andNot(best.uses());
        }
        return chosen;
    }

    private double gain(Option option, BitSet open) {
        double sum = option.uses().stream()
                .filter(open::get)
                .mapToDouble(use -> values[use])
                .sum();
        return option.against() ? -sum : sum;
    }
}
