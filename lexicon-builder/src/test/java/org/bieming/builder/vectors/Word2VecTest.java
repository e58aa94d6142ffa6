package org.bieming.builder.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.word.Sentences;
import org.bieming.builder.vectors.Word2VecSettings.Loss;
import org.bieming.builder.vectors.Word2VecSettings.Model;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Word2VecTest {
    private static final int TOPICS = 10;
    private static final int WORDS = 200;
    private static final int DIMENSION = 23;
    private static final Word2VecSettings SMALL =
            Word2VecSettings.DEFAULT.withDimension(DIMENSION).withEpochs(1).withSample(0);

    /** Each sentence draws on one topic, and a word's topic is its id modulo the number of topics. */
    private static final Sentences TEXT = topicalText(28_000, 10);

    @ParameterizedTest
    @CsvSource({
        "SKIPGRAM, NEGATIVE_SAMPLING, 1",
        "SKIPGRAM, NEGATIVE_SAMPLING, 4",
        "SKIPGRAM, HIERARCHICAL_SOFTMAX, 2",
        "CBOW, NEGATIVE_SAMPLING, 2",
        "CBOW, HIERARCHICAL_SOFTMAX, 1"
    })
    void wordsOfOneTopicAreNearerThanAnyOthers(Model model, Loss loss, int threads) {
        float[] unit = VectorMath.unitRows(
                train(TEXT, SMALL.withModel(model, loss), threads, 1).input(), DIMENSION);
        float furthestInside = 1;
        float nearestOutside = -1;
        for (int a = 0; a < WORDS; a++) {
            for (int b = 0; b < a; b++) {
                float cosine = VectorMath.dot(unit, a * DIMENSION, unit, b * DIMENSION, DIMENSION);
                if (a % TOPICS == b % TOPICS) {
                    furthestInside = Math.min(furthestInside, cosine);
                } else {
                    nearestOutside = Math.max(nearestOutside, cosine);
                }
            }
        }
        assertThat(furthestInside).isGreaterThan(nearestOutside);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aSeedFixesTheOutput(int threads) {
        Word2VecSettings settings = SMALL.withSample(1e-4);
        Embedding first = train(TEXT, settings, threads, 7);
        Embedding second = train(TEXT, settings, threads, 7);
        assertThat(second.input()).isEqualTo(first.input());
        assertThat(second.output()).isEqualTo(first.output());
        assertThat(train(TEXT, settings, threads, 8).input()).isNotEqualTo(first.input());
    }

    @ParameterizedTest
    @CsvSource({"NEGATIVE_SAMPLING", "HIERARCHICAL_SOFTMAX"})
    void copesWithNextToNoText(Loss loss) {
        Word2VecSettings settings = SMALL.withModel(Model.CBOW, loss);
        assertThat(train(new Sentences(new int[0], new int[0], 0), settings, 2, 1)
                        .input())
                .isEmpty();
        float[] input = train(new Sentences(new int[] {0, -1, 0, 0}, new int[] {0, 3, 3, 4}, 2), settings, 2, 1)
                .input();
        assertThat(VectorMath.dot(input, 0, input, 0, DIMENSION)).isBetween(1e-6f, 1f);
        assertThat(Arrays.copyOfRange(input, DIMENSION, 2 * DIMENSION)).containsOnly(0);
    }

    @Test
    void noiseFollowsFrequencyToThePowerOfThreeQuarters() {
        NegativeSampling sampling = new NegativeSampling(new int[] {0, 1, 16, 0, 81, 256}, 10);
        Objective.Examiner examiner = sampling.newExaminer(new SplittableRandom(1));
        int[] rows = new int[11];
        double[] percent = new double[6];
        for (int i = 0; i < 100_000; i++) {
            int count = examiner.ask(0, rows, new float[11]);
            Arrays.stream(rows, 1, count).forEach(noise -> percent[noise] += 0.0001);
        }
        assertThat(percent).containsExactly(new double[] {0, 1, 8, 0, 27, 64}, within(0.5));
    }

    @Test
    void frequentWordsHaveShortPaths() {
        Objective.Examiner tree =
                new HierarchicalSoftmax(new int[] {1, 8, 0, 2, 1, 4}).newExaminer(new SplittableRandom(1));
        assertThat(IntStream.range(0, 6).map(w -> tree.ask(w, new int[9], new float[9])))
                .containsExactly(4, 1, 0, 3, 4, 2);
    }

    @Test
    void refusesSenselessSettings() {
        assertThatThrownBy(() -> SMALL.withWindow(0))
                .isInstanceOf(BadInputException.class)
                .hasMessage("the window must be from 1 to 10000, but is 0");
    }

    private static Embedding train(Sentences text, Word2VecSettings settings, int threads, long seed) {
        return Word2Vec.train(text, settings, threads, seed, Progress.SILENT);
    }

    private static Sentences topicalText(int sentences, int length) {
        Random random = new Random(1);
        int[] words = IntStream.range(0, sentences * length)
                .map(i -> i / length % TOPICS + TOPICS * random.nextInt(WORDS / TOPICS))
                .toArray();
        return new Sentences(
                words, IntStream.rangeClosed(1, sentences).map(i -> i * length).toArray(), WORDS);
    }
}
