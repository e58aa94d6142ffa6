package org.bieming.builder.explore.contrast;

import java.util.SplittableRandom;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.vectors.VectorMath;
import org.jspecify.annotations.Nullable;

/** Makes the head's inputs: a term's own vector, joined with the mean vectors of what surrounds some of its mentions. */
final class Views {
    private static final int NEAR_WORDS = 5;
    private static final int WIDE_WORDS = 15;
    private static final double SMOOTHING = 3e-4;
    private static final float TITLE_WEIGHT = 3;
    private static final double DROPOUT = 0.1;
    private static final double SWAP = 0.1;

    /** The parts of a view, each as long as a word vector, and the scale at which they start out. */
    enum Block {
        /** Small, because Word2Vec has seen the other view's mentions, and leaning on it would be cheating. */
        OWN(0.15f),
        LEFT(2),
        RIGHT(2),
        NEAR(0.6f),
        WIDE(0.2f),
        DOCUMENT(4);

        private final float scale;

        Block(float scale) {
            this.scale = scale;
        }
    }

    private final PreparedCrawl crawl;
    private final int dimension;

    /** Smooth inverse frequency, by word. */
    private final float[] weights;

    private final float[][] documents;

    Views(PreparedCrawl crawl) {
        this.crawl = crawl;
        dimension = crawl.space().dimension();
        Words words = crawl.words();
        weights = new float[words.size()];
        for (int word = 0; word < weights.length; word++) {
            weights[word] = (float) (SMOOTHING / (SMOOTHING + (double) words.count(word) / words.total()));
        }
        Corpus corpus = crawl.corpus();
        documents = new float[corpus.documentCount()][dimension];
        for (int document = 0; document < documents.length; document++) {
            for (int at = corpus.documentStart(document); at < corpus.documentStart(document + 1); at++) {
                int word = words.at(at);
                if (word != Words.ABSENT) {
                    float weight = weights[word] * (at < corpus.bodyStart(document) ? TITLE_WEIGHT : 1);
                    crawl.space().add(word, weight, documents[document]);
                }
            }
            VectorMath.normalize(documents[document], 0, dimension);
        }
    }

    /**
     * @param own the term's word, or {@link Words#ABSENT} for a view without its vector
     * @param noise if given, drops some of the words around, and now and then swaps the two nearest
     */
    float[] of(int own, long[] mentions, @Nullable SplittableRandom noise) {
        Corpus corpus = crawl.corpus();
        float[][] sums = new float[Block.values().length][dimension];
        for (long span : mentions) {
            int document = corpus.documentAt(Spans.start(span));
            VectorMath.axpy(1, documents[document], 0, sums[Block.DOCUMENT.ordinal()], 0, dimension);
            walk(
                    crawl.words().startOf(Spans.start(span)) - 1,
                    corpus.documentStart(document) - 1,
                    Block.LEFT,
                    sums,
                    noise);
            walk(Spans.end(span), corpus.documentStart(document + 1), Block.RIGHT, sums, noise);
        }
        int count = Math.max(1, mentions.length);
        crawl.space().add(own, (float) count, sums[Block.OWN.ordinal()]);
        float[] view = new float[sums.length * dimension];
        for (Block block : Block.values()) {
            VectorMath.axpy(
                    block.scale / count, sums[block.ordinal()], 0, view, block.ordinal() * dimension, dimension);
        }
        return view;
    }

    private void walk(int from, int stop, Block side, float[][] sums, @Nullable SplittableRandom noise) {
        int adjacent = noise != null && noise.nextDouble() < SWAP ? 1 : 0;
        int passed = 0;
        for (int at = from; at != stop && passed < WIDE_WORDS; at += side == Block.LEFT ? -1 : 1) {
            int word = crawl.words().at(at);
            if (word == Words.ABSENT) {
                continue;
            }
            if (noise == null || noise.nextDouble() >= DROPOUT) {
                if (passed == adjacent) {
                    crawl.space().add(word, 1, sums[side.ordinal()]);
                }
                crawl.space().add(word, weights[word], sums[(passed < NEAR_WORDS ? Block.NEAR : Block.WIDE).ordinal()]);
            }
            passed++;
        }
    }
}
