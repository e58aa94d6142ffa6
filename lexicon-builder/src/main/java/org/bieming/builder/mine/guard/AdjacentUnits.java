package org.bieming.builder.mine.guard;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import org.bieming.builder.corpus.Alphabet;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.Corpus;

/** How often each unit stands straight before some mentions, and straight after them. */
final class AdjacentUnits {
    /** All numbers are one unit here, and so are all marks that lead on to one, as in a date. */
    private static final int NUMBER = -1;

    private static final int MARK_AND_NUMBER = -2;

    private final Corpus corpus;
    private final int total;
    private final Int2IntOpenHashMap[] counts = {new Int2IntOpenHashMap(), new Int2IntOpenHashMap()};

    AdjacentUnits(Corpus corpus, long[] mentions) {
        this.corpus = corpus;
        total = mentions.length;
        for (long span : mentions) {
            for (Side side : Side.values()) {
                counts[side.ordinal()].addTo(unit(span, side), 1);
            }
        }
    }

    /** The share of the mentions that have the same unit there as this span, drawn towards a prior of some weight. */
    double share(long span, Side side, double prior, double weight) {
        return (count(span, side) + weight * prior) / (total + weight);
    }

    /** The same for a span that is itself one of the mentions, and so is left out. */
    double shareOfOthers(long span, Side side, double prior, double weight) {
        return (Math.max(0, count(span, side) - 1) + weight * prior) / (total - 1 + weight);
    }

    private int count(long span, Side side) {
        return counts[side.ordinal()].get(unit(span, side));
    }

    private int unit(long span, Side side) {
        int position = side.of(span);
        int unit = corpus.unit(position);
        if (corpus.script(position) == Script.DIGITS) {
            return NUMBER;
        }
        boolean mark = unit != Alphabet.END && corpus.script(position) == Script.MARK;
        return mark && corpus.script(side.beyond(position)) == Script.DIGITS ? MARK_AND_NUMBER : unit;
    }
}
