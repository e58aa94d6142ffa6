package org.bieming.builder.vectors;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.term.IndexedText;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.corpus.word.Sentences;
import org.bieming.builder.work.Progress;

/**
 * Word2Vec vectors of a text's words, centred and of length one.
 *
 * @param vectors by key, the most frequent word first
 * @param rows for each word id, its row; -1 for a mark or a word that is too rare
 */
public record WordSpace(WordVectors vectors, int[] rows) {
    public static final int MIN_COUNT = 3;

    private static final int MIN_EPOCHS = 3;
    private static final int MAX_EPOCHS = 20;

    /** A small text is gone through more often, until about this many words have been seen. */
    private static final long WORDS_TO_SEE = 30_000_000;

    public static WordSpace train(IndexedText text, int threads, long seed, ResultCache cache, Progress progress) {
        Words words = text.words();
        int[] frequent = words.frequent(MIN_COUNT);
        int[] rows = new int[words.size()];
        Arrays.fill(rows, -1);
        for (int row = 0; row < frequent.length; row++) {
            rows[frequent[row]] = row;
        }
        int epochs = (int) Math.max(MIN_EPOCHS, Math.min(MAX_EPOCHS, WORDS_TO_SEE / words.total()));
        Word2VecSettings settings =
                Word2VecSettings.DEFAULT.withDimension(96).withSample(2e-4).withEpochs(epochs);
        Sentences paragraphs = paragraphs(text, rows, frequent.length);
        ResultCache.Inputs inputs = new ResultCache.Inputs(
                        List.of(settings, frequent.length, threads, seed).toString(),
                        Word2Vec.class,
                        Learner.class,
                        Weights.class,
                        ChangedRows.class,
                        NegativeSampling.class)
                .and(paragraphs.length(), i -> paragraphs.words()[i])
                .and(paragraphs.count(), paragraphs::end);
        float[] trained = cache.recall(
                "trained-vectors.bin", inputs, () -> Word2Vec.train(paragraphs, settings, threads, seed, progress)
                        .input());
        int dimension = settings.dimension();
        float[] matrix = centred(VectorMath.unitRows(trained, dimension), dimension);
        return new WordSpace(
                new WordVectors(Arrays.stream(frequent).mapToObj(words::key).toList(), dimension, matrix), rows);
    }

    private static Sentences paragraphs(IndexedText text, int[] rows, int vocabularySize) {
        Corpus corpus = text.corpus();
        IntArrayList stream = new IntArrayList((int) text.words().total());
        IntArrayList ends = new IntArrayList();
        for (int sentence = 0; sentence < corpus.sentenceCount(); sentence++) {
            int start = corpus.sentenceStart(sentence);
            int end = corpus.sentenceStart(sentence + 1);
            for (int position = start; position < end; position++) {
                int word = text.words().at(position);
                if (word != Words.ABSENT && rows[word] >= 0) {
                    stream.add(rows[word]);
                }
            }
            if (end == corpus.size() || corpus.paragraphOf(sentence + 1) != corpus.paragraphOf(sentence)) {
                ends.add(stream.size());
            }
        }
        return new Sentences(stream.elements(), ends.toIntArray(), vocabularySize);
    }

    /** All skip-gram vectors lean one way, rare words most of all, which makes any two of those look alike. */
    private static float[] centred(float[] matrix, int dimension) {
        float[] mean = new float[dimension];
        for (int offset = 0; offset < matrix.length; offset += dimension) {
            VectorMath.axpy((float) dimension / matrix.length, matrix, offset, mean, 0, dimension);
        }
        for (int offset = 0; offset < matrix.length; offset += dimension) {
            VectorMath.axpy(-1, mean, 0, matrix, offset, dimension);
            VectorMath.normalize(matrix, offset, dimension);
        }
        return matrix;
    }

    public int dimension() {
        return vectors.dimension();
    }

    /** A copy of the word's vector; zero if it has none. */
    public float[] vectorOf(int word) {
        float[] vector = new float[dimension()];
        add(word, 1, vector);
        return vector;
    }

    /** Adds a multiple of a word's vector to {@code sum}, if the word has one. */
    public void add(int word, float factor, float[] sum) {
        if (word != Words.ABSENT && rows[word] >= 0) {
            VectorMath.axpy(factor, vectors.matrix(), rows[word] * dimension(), sum, 0, dimension());
        }
    }
}
