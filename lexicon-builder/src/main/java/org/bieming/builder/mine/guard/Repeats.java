package org.bieming.builder.mine.guard;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;

/** How often a document that has a term mentions the name once more. Long ones do so anyway, so lengths are kept apart. */
final class Repeats {
    private final Corpus corpus;

    /** By document, the mentions of the name in any form. */
    private final Int2IntOpenHashMap mentions;

    /** By class of length: the term's documents, and those of them with a second mention. */
    private final int[] documents = new int[Integer.SIZE + 1];

    private final int[] repeating = new int[Integer.SIZE + 1];

    Repeats(Corpus corpus, long[] ofTerm, long[] ofOtherForms) {
        this.corpus = corpus;
        Int2IntOpenHashMap own = byDocument(ofTerm);
        mentions = byDocument(ofOtherForms);
        for (Int2IntMap.Entry document : own.int2IntEntrySet()) {
            mentions.addTo(document.getIntKey(), document.getIntValue());
            documents[lengthClass(document.getIntKey())]++;
            repeating[lengthClass(document.getIntKey())] += mentions.get(document.getIntKey()) > 1 ? 1 : 0;
        }
    }

    /**
     * Whether the documents of some of the term's mentions have another mention, outside those, too seldom.
     *
     * @param share of the number that the term's other documents lead one to expect
     * @param deviations by which the number must fall short of that
     */
    boolean areRareAround(long[] some, double share, double deviations) {
        Int2IntOpenHashMap inGroup = byDocument(some);
        int[] rest = documents.clone();
        int[] restRepeating = repeating.clone();
        inGroup.keySet().forEach(document -> {
            rest[lengthClass(document)]--;
            restRepeating[lengthClass(document)] -= mentions.get(document) > 1 ? 1 : 0;
        });
        int seen = 0;
        double expected = 0;
        double variance = 0;
        for (Int2IntMap.Entry document : inGroup.int2IntEntrySet()) {
            int length = lengthClass(document.getIntKey());
            double chance = restRepeating[length] / (rest[length] + 1.0);
            seen += mentions.get(document.getIntKey()) > document.getIntValue() ? 1 : 0;
            expected += chance;
            variance += chance * (1 - chance);
        }
        return seen <= share * expected && expected - seen > deviations * Math.sqrt(variance + 1);
    }

    private Int2IntOpenHashMap byDocument(long[] spans) {
        Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
        for (long span : spans) {
            counts.addTo(corpus.documentAt(Spans.start(span)), 1);
        }
        return counts;
    }

    /** Each class holds lengths within a factor of four. */
    private int lengthClass(int document) {
        return Integer.numberOfLeadingZeros(corpus.documentStart(document + 1) - corpus.documentStart(document)) / 2;
    }
}
