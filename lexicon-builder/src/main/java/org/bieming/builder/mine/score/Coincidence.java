package org.bieming.builder.mine.score;

import java.util.List;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.mine.form.FoldedSpelling;
import org.bieming.builder.mine.signal.Contenders;
import org.bieming.builder.mine.signal.Measure;
import org.bieming.builder.mine.signal.Pair;
import org.bieming.builder.mine.signal.Signals;
import org.bieming.text.English;

/**
 * Allows for chance in a large catalogue. A short catalogue lists what its crawl is about, and the model was fitted on
 * such. Most names of a long one are hardly in the crawl, so that only their spelling speaks for a term, and among
 * thousands of spellings many hold an ordinary word by chance, as Wella holds "well".
 */
record Coincidence(Signals signals) {
    /** The names that the model was fitted on appear about this often at the least. */
    private static final int USUAL_APPEARANCES = 10;

    /** Low enough that the pair waits for review, and does not go live under a guard. */
    private static final double ODDS_OF_ORDINARY_WORD = 0.1;

    private static final int SPELLING_SAMPLE = 9;

    /** What is left of a pair's odds. A name appears where the text mentions it, and in each review of its listings. */
    double discount(Pair pair, double odds) {
        if (signals.anchors().nameCount() <= Contenders.FEW_NAMES) {
            return odds;
        }
        int reviews = signals.reviewsOf(pair.name());
        long appearances = reviews + Math.round(Math.expm1(pair.sheet().get(Measure.NAME_COUNT)));
        double left = odds * Math.min(USUAL_APPEARANCES, Math.max(1, appearances)) / USUAL_APPEARANCES;
        if (left <= ODDS_OF_ORDINARY_WORD || pair.sheet().holds(Measure.SAME_NAME) || !isOrdinary(pair)) {
            return left;
        }
        return (readsAsEnglish(pair.name()) ? reviews : appearances) < USUAL_APPEARANCES ? ODDS_OF_ORDINARY_WORD : left;
    }

    /** The mentions of a brand such as Faster or Wella are mostly just "faster" and "well a". */
    private boolean readsAsEnglish(int name) {
        long[] mentions = Occurrences.thin(signals.anchors().of(name).get(0).mentions(), SPELLING_SAMPLE);
        return mentions.length > 0 && isEnglish(signals.crawl().corpus().usualSpelling(mentions));
    }

    private static boolean isOrdinary(Pair pair) {
        return pair.sheet().get(Measure.LISTED) > 0 || isEnglish(pair.term().spelling());
    }

    /** The word list has no short words, so among several, any short run of letters passes for one. */
    private static boolean isEnglish(String text) {
        FoldedSpelling spelling = FoldedSpelling.of(text);
        List<String> words = spelling.pieces().stream().map(FoldedSpelling::key).toList();
        return English.isWord(spelling.key())
                || (words.size() > 1 && words.stream().allMatch(word -> English.isWord(word) || isShortRun(word)));
    }

    private static boolean isShortRun(String word) {
        return word.length() < English.SHORTEST_WORD && English.isRun(word);
    }
}
