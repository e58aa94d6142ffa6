package org.bieming.builder.vectors.space;

import java.util.List;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.work.Progress;
import org.bieming.segment.Jieba;
import org.bieming.text.TermKey;

/** Finds the trained vector of a typed term: its own, that of another spelling, or one made from its words. */
record TermLookup(WordVectors unit, SpellingLookup spellings, String source, Progress progress) {
    float[] vectorOf(String term) {
        int id = find(term);
        if (id >= 0) {
            return unit.vector(id);
        }
        List<String> words = Jieba.standard().withoutHmm().words(term).stream()
                .filter(word -> !TermKey.of(word).isEmpty())
                .toList();
        // A typo falls apart into single characters, which would all be found and mean nothing.
        if (words.size() < 2 || words.stream().anyMatch(word -> find(word) < 0 || isLoneIdeograph(word))) {
            throw spellings.unknown(term, source);
        }
        progress.note("\"" + term + "\" has no vector of its own; using those of " + String.join(" + ", words) + ".");
        float[] sum = new float[unit.dimension()];
        for (String word : words) {
            int row = find(word);
            VectorMath.axpy(SentenceVectors.weight(probability(row)), unit.vector(row), 0, sum, 0, sum.length);
        }
        VectorMath.normalize(sum, 0, sum.length);
        return sum;
    }

    private int find(String word) {
        int exact = unit.idOf(word);
        return exact >= 0 ? exact : spellings.find(word);
    }

    /** A vector file has no counts, but lists words by frequency, and Zipf's law does the rest. */
    private double probability(int rank) {
        return 1 / ((rank + 1) * Math.log(unit.size() + 2.0));
    }

    private static boolean isLoneIdeograph(String word) {
        return word.codePointCount(0, word.length()) == 1 && Character.isIdeographic(word.codePointAt(0));
    }
}
