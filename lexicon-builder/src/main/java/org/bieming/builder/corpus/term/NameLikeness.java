package org.bieming.builder.corpus.term;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;

/**
 * Tells from the words around a mention whether a name like the catalogue's belongs there (买了 _ 的, my old _ ). It is a
 * logistic regression that each crawl teaches for itself, by its names' mentions against those of other words.
 */
public final class NameLikeness {
    private static final int FEATURES = 9;
    private static final int WEIGHTS = 1 << 20;
    private static final int MAX_EXAMPLES = 400_000;
    private static final int PASSES = 6;
    private static final float LEARNING_RATE = 0.12f;

    /** A word with few mentions is drawn towards this, the score of a place where no name belongs. */
    private static final double PRIOR = -1.5;

    private static final double PRIOR_WEIGHT = 2;

    /** Of two words that are equally name-like, the commoner has shown it more surely. */
    private static final double COUNT_BONUS = 0.15;

    private final IndexedText text;
    private final float[] weights = new float[WEIGHTS];
    private final float[] byWord;

    public NameLikeness(IndexedText text, int nameCount) {
        this.text = text;
        learn(nameCount);
        Words words = text.words();
        byWord = new float[words.size()];
        int[] seen = new int[words.size()];
        int[] features = new int[FEATURES];
        for (int start = 0; start < text.corpus().size(); start = words.endOf(start)) {
            int word = words.at(start);
            // The chance falls as a word's count grows, which keeps its sample spread over the whole corpus.
            if (!words.isMark(word) && words.count(word) > 1 && start % (words.count(word) / 64 + 1) == 0) {
                byWord[word] += logOdds(Spans.of(start, words.endOf(start)), features);
                seen[word]++;
            }
        }
        for (int word = 0; word < byWord.length; word++) {
            byWord[word] = (float) mean(byWord[word], seen[word]);
        }
    }

    private void learn(int nameCount) {
        MentionMap names = text.names();
        Words words = text.words();
        int[] counts = new int[nameCount];
        for (int mention = 0; mention < names.size(); mention++) {
            counts[names.owner(mention)]++;
        }
        double typical = (double) names.size() / Math.max(1, nameCount) / 4 + 1;
        SplittableRandom random = new SplittableRandom(1);
        float[] squares = new float[weights.length];
        int[] features = new int[FEATURES];
        for (long i = Math.min(MAX_EXAMPLES, (long) PASSES * names.size()); i > 0; i--) {
            int mention = random.nextInt(names.size());
            // The commonest names and words would otherwise be all that it learns about.
            if (random.nextDouble() < Math.sqrt(typical / counts[names.owner(mention)])) {
                step(names.span(mention), 1, features, squares);
                for (int others = 0, tries = 0; others < 2 && tries < 50; tries++) {
                    int start = words.startOf(random.nextInt(text.corpus().size()));
                    int word = words.at(start);
                    if (!words.isMark(word)
                            && !names.covers(start)
                            && random.nextDouble() < Math.sqrt(3e-5 * words.total() / words.count(word))) {
                        step(Spans.of(start, words.endOf(start)), 0, features, squares);
                        others++;
                    }
                }
            }
        }
    }

    /** One step of AdaGrad. */
    private void step(long span, int label, int[] features, float[] squares) {
        float error = (float) (label - 1 / (1 + Math.exp(-logOdds(span, features))));
        for (int feature : features) {
            squares[feature] += error * error;
            weights[feature] += LEARNING_RATE * error / (float) Math.sqrt(squares[feature] + 0.5);
        }
    }

    private float logOdds(long span, int[] features) {
        Corpus corpus = text.corpus();
        Words words = text.words();
        int before = words.startOf(Spans.start(span) - 1);
        int after = words.startOf(Spans.end(span));
        int left = words.at(before);
        int right = words.at(after);
        int farLeft = words.at(words.startOf(Math.max(0, before - 1)));
        int farRight = words.at(words.startOf(Math.min(corpus.size() - 1, words.endOf(after))));
        features[0] = 0;
        features[1] = slot(1, left, 0);
        features[2] = slot(2, right, 0);
        features[3] = slot(3, left, farLeft);
        features[4] = slot(4, right, farRight);
        features[5] = slot(5, left, right);
        features[6] = slot(6, corpus.unit(Spans.start(span) - 1), 0);
        features[7] = slot(7, corpus.unit(Spans.end(span)), 0);
        features[8] = slot(8, farRight, 0);
        float sum = 0;
        for (int feature : features) {
            sum += weights[feature];
        }
        return sum;
    }

    private static int slot(int kind, int first, int second) {
        return (int) HashCommon.mix(((long) first << 36) + ((long) second << 4) + kind) & (WEIGHTS - 1);
    }

    private static double mean(double sum, int count) {
        return (sum + PRIOR * PRIOR_WEIGHT) / (count + PRIOR_WEIGHT);
    }

    /** The mean log odds that a name stands at these mentions. */
    public double of(long[] mentions) {
        int[] features = new int[FEATURES];
        double sum = 0;
        for (long span : mentions) {
            sum += logOdds(span, features);
        }
        return mean(sum, mentions.length);
    }

    /** The same for the mentions of a word. */
    public double ofWord(int word) {
        return byWord[word];
    }

    /** The words that occur at least so often, the most name-like first. */
    public int[] likeliestWords(int leastCount) {
        double[] merits = new double[byWord.length];
        Arrays.setAll(
                merits,
                word -> byWord[word] + COUNT_BONUS * Math.log(text.words().count(word)));
        int[] words = text.words().frequent(leastCount);
        IntArrays.mergeSort(words, (a, b) -> Double.compare(merits[b], merits[a]));
        return words;
    }
}
