package org.bieming.plan;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.bieming.lexicon.Matcher.Match;
import org.bieming.segment.Jieba;

/**
 * Finds where a word of Jieba's is really two, which a document may then have apart: 无线耳机 should find 无线蓝牙耳机, as
 * it does when typed with a space. Ranking still puts the two together first.
 *
 * @param terms where the lexicon's terms stand in the text
 */
record Seams(Jieba jieba, char[] folded, List<Match> terms) {
    private static final int NONE = -1;

    private static final int SHORTEST_WORD = 2;

    /** A compound that is commoner than this in the dictionary is a term in its own right, as 人工智能 is. */
    private static final int MOST_FREQUENCY = 20;

    /** Nouns and set phrases, and so neither names, idioms nor the user's own words. */
    private static final Set<String> TAGS = Set.of("n", "l");

    /** Adds at most one edge inside each word. */
    void addTo(BitSet edges) {
        int start = edges.nextSetBit(0);
        for (int end = edges.nextSetBit(start + 1); end > 0; end = edges.nextSetBit(end + 1)) {
            int seam = in(start, end);
            if (seam != NONE) {
                edges.set(seam);
            }
            start = end;
        }
    }

    private int in(int start, int end) {
        if (end - start <= SHORTEST_WORD || !Character.isIdeographic(folded[start])) {
            return NONE;
        }
        int frequency = jieba.frequency(folded, start, end);
        if (frequency == 0) {
            return inGuessed(start, end);
        }
        return frequency <= MOST_FREQUENCY && TAGS.contains(jieba.tag(folded, start, end))
                ? inListed(start, end)
                : NONE;
    }

    /** Between two words of the dictionary; of several such places, where the rarer of the two is commonest. */
    private int inListed(int start, int end) {
        int seam = NONE;
        int best = 0;
        for (int at = start + SHORTEST_WORD; at <= end - SHORTEST_WORD; at++) {
            int rarer = Math.min(jieba.frequency(folded, start, at), jieba.frequency(folded, at, end));
            if (rarer > best) {
                best = rarer;
                seam = at;
            }
        }
        return seam;
    }

    /** Jieba guesses a word from characters that it cannot place, and may glue one to a word that the crawl has. */
    private int inGuessed(int start, int end) {
        Match longest = terms.stream()
                .filter(term -> Math.min(end, term.end()) - Math.max(start, term.start()) >= SHORTEST_WORD)
                .max(Comparator.comparingInt(term -> term.end() - term.start()))
                .orElse(null);
        if (longest == null || (longest.start() <= start && longest.end() >= end) || isUsers(start, end)) {
            return NONE;
        }
        return longest.end() < end ? longest.end() : longest.start();
    }

    private boolean isUsers(int from, int to) {
        return jieba.withoutHmm().words(new String(folded, from, to - from)).size() == 1;
    }
}
