package org.bieming.builder.mine.guard;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.term.IndexedText;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.vectors.VectorMath;

/** The other things that end in a name's bare part, listed in the catalogue or not: 小米11 and win11 for iPhone 11. */
record Namesakes(SureNames sure, String name, String part) {
    private static final int OCCURRENCES = 8000;
    private static final int LEAST_DOCUMENTS = 15;
    private static final int PASSAGES = 160;

    /** The share of the uses that must be more like the name's than like a namesake's. */
    private static final double MAJORITY = 2 / 3.0;

    /** Whether these uses of the part stand in passages more like the name's than like those of any namesake. */
    boolean favour(long[] nameMentions, long[] uses) {
        float[] own = topicOf(nameMentions);
        List<float[]> passages =
                Arrays.stream(uses).mapToObj(sure.topics()::around).toList();
        return mentions().values().stream()
                .map(this::topicOf)
                .allMatch(other -> passages.stream()
                                .filter(passage -> VectorMath.dot(passage, own) > VectorMath.dot(passage, other))
                                .count()
                        >= MAJORITY * uses.length);
    }

    /** By the word before the part, where that is a name of the catalogue or is in Latin letters. */
    private Map<String, long[]> mentions() {
        IndexedText text = sure.crawl().text();
        Corpus corpus = text.corpus();
        Map<String, long[]> groups =
                Side.LEFT.group(text.occurrencesOfTerm(part, OCCURRENCES).spans(), corpus, text.words());
        groups.entrySet()
                .removeIf(
                        group -> !(text.isName(group.getKey()) || group.getKey().matches("[a-z]+"))
                                || text.documentsOf(group.getValue()) < LEAST_DOCUMENTS
                                || sure.isLikely(name, group.getKey() + part));
        return groups;
    }

    private float[] topicOf(long[] spans) {
        float[] sum = new float[sure.crawl().space().dimension()];
        for (long span : Occurrences.thin(spans, PASSAGES)) {
            VectorMath.axpy(1, sure.topics().around(span), 0, sum, 0, sum.length);
        }
        VectorMath.normalize(sum, 0, sum.length);
        return sum;
    }
}
