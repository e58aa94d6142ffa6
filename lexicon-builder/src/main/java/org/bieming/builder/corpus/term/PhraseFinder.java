package org.bieming.builder.corpus.term;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.SuffixIndex;
import org.bieming.builder.work.Workers;

/**
 * Finds the words that the dictionary lacks (狗东, 米11, crown vic): runs of dictionary words that hold together, however
 * they are split, far more than chance explains, and that meet varied text on both sides.
 */
final class PhraseFinder {
    /** Pointwise mutual information, in nats. A rare phrase needs more, as its count proves less. */
    private static final double MIN_COHESION = 3.5;

    private static final double RARITY_SURCHARGE = 8;
    private static final double MAX_TOP_NEIGHBOUR_SHARE = 0.75;
    private static final int EDGE_SAMPLE = 40;
    private static final int SENTENCES_A_TASK = 2048;

    private final Corpus corpus;
    private final SuffixIndex index;
    private final Words words;
    private final MentionMap names;
    private final Workers workers;
    private final Grams grams;

    /** The grams that some phrase goes on from. Few are, so most words need no look-up. */
    private final BitSet beginnings = new BitSet();

    PhraseFinder(Corpus corpus, SuffixIndex index, Words words, MentionMap names, Workers workers) {
        this.corpus = corpus;
        this.index = index;
        this.words = words;
        this.names = names;
        this.workers = workers;
        grams = new Grams(words, corpus.size(), this::mayJoin, workers);
    }

    /** Adds the inner positions of the phrases to {@code joined}. Names stay apart from their neighbours. */
    void join(BitSet joined) {
        float[] gains = new float[grams.size()];
        workers.forEach(gains.length, gram -> gains[gram] = gain(gram));
        for (int gram = 0; gram < gains.length; gram++) {
            for (int start = grams.shorter(gram);
                    gains[gram] > 0 && start != Grams.NONE;
                    start = grams.shorter(start)) {
                beginnings.set(start);
            }
        }
        long[][] phrases = new long[corpus.sentenceCount() / SENTENCES_A_TASK + 1][];
        workers.forEach(phrases.length, task -> phrases[task] = phrasesFrom(task * SENTENCES_A_TASK, gains));
        Arrays.stream(phrases)
                .flatMapToLong(Arrays::stream)
                .forEach(phrase -> joined.set(Spans.start(phrase) + 1, Spans.end(phrase)));
    }

    private long[] phrasesFrom(int sentence, float[] gains) {
        int end = corpus.sentenceStart(Math.min(corpus.sentenceCount(), sentence + SENTENCES_A_TASK));
        LongArrayList phrases = new LongArrayList();
        IntArrayList starts = new IntArrayList();
        for (int position = corpus.sentenceStart(sentence); position < end; position = words.endOf(position)) {
            starts.add(position);
            if (!mayJoin(position)) {
                addBest(starts, gains, phrases);
                starts.clear();
            }
        }
        return phrases.toLongArray();
    }

    private boolean mayJoin(int position) {
        int word = words.at(position);
        return words.count(word) >= Grams.MIN_COUNT && !words.isMark(word) && !names.covers(position);
    }

    /** How much likelier the text becomes if the gram is one word, less a toll for each join; 0 if it is no phrase. */
    private float gain(int gram) {
        int[] parts = new int[grams.length(gram)];
        if (parts.length == 1) {
            return 0;
        }
        int end = grams.example(gram);
        double gain = logShare(gram);
        for (int i = 0; i < parts.length; i++) {
            parts[i] = words.at(end);
            gain -= logShare(parts[i]);
            end = words.endOf(end);
        }
        double needed = MIN_COHESION + RARITY_SURCHARGE / grams.count(gram);
        for (int split = 1; split < parts.length; split++) {
            if (logShare(gram) - logShare(gramOf(parts, 0, split)) - logShare(gramOf(parts, split, parts.length))
                    < needed) {
                return 0;
            }
        }
        String key = corpus.key(Spans.of(grams.example(gram), end));
        long[] sample = Occurrences.of(index, index.find(key), EDGE_SAMPLE).spans();
        double topShare = Math.max(
                Boundary.left(corpus, sample).topShare(),
                Boundary.right(corpus, sample).topShare());
        return topShare > MAX_TOP_NEIGHBOUR_SHARE ? 0 : (float) (gain - MIN_COHESION * (parts.length - 1));
    }

    private double logShare(int gram) {
        return Math.log((double) grams.count(gram) / words.total());
    }

    private int gramOf(int[] parts, int from, int to) {
        int gram = parts[from];
        for (int i = from + 1; i < to; i++) {
            gram = grams.longer(gram, parts[i]);
        }
        return gram;
    }

    /** Picks the phrases with the greatest total gain in a run of words, whose last start is the end of the run. */
    private void addBest(IntArrayList starts, float[] gains, LongArrayList phrases) {
        int size = starts.size() - 1;
        if (size < 2) {
            return;
        }
        float[] best = new float[size + 1];
        int[] next = new int[size];
        for (int from = size - 1; from >= 0; from--) {
            int gram = words.at(starts.getInt(from));
            best[from] = -1;
            for (int to = from + 1; to <= size && gram != Grams.NONE; to++) {
                if ((to == from + 1 || gains[gram] > 0) && gains[gram] + best[to] > best[from]) {
                    best[from] = gains[gram] + best[to];
                    next[from] = to;
                }
                gram = beginnings.get(gram) ? grams.longer(gram, words.at(starts.getInt(to))) : Grams.NONE;
            }
        }
        for (int from = 0; from < size; from = next[from]) {
            if (next[from] > from + 1) {
                phrases.add(Spans.of(starts.getInt(from), starts.getInt(next[from])));
            }
        }
    }
}
