package org.bieming.builder.mine.guard;

import it.unimi.dsi.fastutil.ints.IntConsumer;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.vectors.WordSpace;
import org.bieming.lexicon.Cue;

/** Tells what the passage around a mention is about, as a vector of length one. */
final class Topics {
    /** A word with this share of the text counts half as much as a rare one. */
    private static final double COMMON = 3e-4;

    private static final int WIDE_REACH = 4 * Cue.REACH;
    private static final float WIDE_WEIGHT = 0.3f;

    private final Corpus corpus;
    private final Words words;
    private final WordSpace space;
    private final float[] weights;

    /** The mean of all text, which is taken off every passage. */
    private final float[] usual;

    Topics(PreparedCrawl crawl) {
        corpus = crawl.corpus();
        words = crawl.words();
        space = crawl.space();
        weights = new float[words.size()];
        double total = 0;
        for (int word = 0; word < weights.length; word++) {
            if (space.rows()[word] >= 0) {
                weights[word] = (float) (COMMON / (COMMON + (double) words.count(word) / words.total()));
                total += weights[word] * words.count(word);
            }
        }
        usual = new float[space.dimension()];
        for (int word = 0; word < weights.length; word++) {
            space.add(word, (float) (weights[word] * words.count(word) / total), usual);
        }
    }

    /** The mention's own word is left out wherever it stands, or a term would vouch for itself. */
    float[] around(long span) {
        float[] topic = new float[usual.length];
        add(span, Cue.REACH, 1, topic);
        add(span, WIDE_REACH, WIDE_WEIGHT, topic);
        VectorMath.normalize(topic, 0, topic.length);
        return topic;
    }

    private void add(long span, int reach, float factor, float[] topic) {
        int own = words.at(words.startOf(Spans.start(span)));
        float[] total = {0};
        forEachWordNear(span, reach, position -> {
            int word = words.at(position);
            if (word != own) {
                space.add(word, factor * weights[word], topic);
                total[0] += factor * weights[word];
            }
        });
        VectorMath.axpy(-total[0], usual, 0, topic, 0, topic.length);
    }

    /** Gives the position of each word of the same field within reach of a span, and outside it. */
    void forEachWordNear(long span, int reach, IntConsumer action) {
        int document = corpus.documentAt(Spans.start(span));
        int body = corpus.bodyStart(document);
        boolean inTitle = Spans.start(span) < body;
        int from = Math.max(inTitle ? corpus.documentStart(document) : body, Spans.start(span) - reach);
        int to = Math.min(inTitle ? body : corpus.documentStart(document + 1), Spans.end(span) + reach);
        forEachWord(from, words.startOf(Spans.start(span)), action);
        forEachWord(Spans.end(span), to, action);
    }

    /** Marks, and words too rare to have a vector, are passed over. */
    private void forEachWord(int from, int to, IntConsumer action) {
        for (int position = from; position < to; position++) {
            int word = words.at(position);
            if (word != Words.ABSENT && weights[word] > 0) {
                action.accept(position);
            }
        }
    }
}
