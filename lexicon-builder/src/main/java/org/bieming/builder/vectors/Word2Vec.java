package org.bieming.builder.vectors;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.word.SegmentedText;
import org.bieming.builder.corpus.word.Sentences;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;

/**
 * Trains word vectors (Mikolov et al., 2013).
 *
 * <pre>{@code
 * Embedding embedding = Word2Vec.train(sentences, Word2VecSettings.DEFAULT, threads, seed, progress);
 * }</pre>
 *
 * <p>The same sentences, settings, seed and number of threads give the same output. Each epoch takes the text in
 * shuffled chunks. Threads work through them in rounds, each on its own {@link ChangedRows}, and merge after every round.
 */
public final class Word2Vec {
    private static final int CHUNK_WORDS = 2048;

    /** Longer rounds spend less time on merging, but leave each thread ignorant of the others for longer. */
    private static final int ROUND_CHUNKS = 512;

    /** A thread is only worth its merges with this much text to itself. */
    private static final int LEAST_CHUNKS_PER_THREAD = 32;

    private static final int MERGE_ROWS = 1024;

    /** The original tool's rate for CBOW. At its 0.025 for skip-gram, a crawl of some megabytes is left half learned. */
    private static final double FIRST_RATE = 0.05;

    private static final double LAST_RATE = 1e-4;

    private final Sentences sentences;
    private final Word2VecSettings settings;
    private final SplittableRandom random;
    private final Weights weights;
    private final Objective objective;
    private final int[] keepBelow;
    private final int[] chunks;

    private Word2Vec(Sentences sentences, Word2VecSettings settings, long seed) {
        this.sentences = sentences;
        this.settings = settings;
        int[] frequencies = sentences.frequencies();
        random = new SplittableRandom(seed);
        weights = new Weights(frequencies, settings.dimension(), random);
        objective = switch (settings.loss()) {
            case NEGATIVE_SAMPLING -> new NegativeSampling(frequencies, settings.negatives());
            case HIERARCHICAL_SOFTMAX -> new HierarchicalSoftmax(frequencies);
        };
        keepBelow = keepingOdds(frequencies, settings.sample());
        chunks = IntStream.range(0, sentences.length() / CHUNK_WORDS + 1).toArray();
    }

    /** Vectors for the words that occur at least {@code minCount} times, with the same ids as in the text. */
    public static WordVectors train(
            SegmentedText text, int minCount, Word2VecSettings settings, int threads, long seed, Progress progress) {
        int size = text.sizeAtLeast(minCount);
        int[] frequent = Arrays.stream(text.lines().words())
                .map(id -> id < size ? id : -1)
                .toArray();
        Embedding embedding =
                train(new Sentences(frequent, text.lines().ends(), size), settings, threads, seed, progress);
        return new WordVectors(text.words().subList(0, size), embedding.dimension(), embedding.input());
    }

    public static Embedding train(
            Sentences sentences, Word2VecSettings settings, int threads, long seed, Progress progress) {
        if (sentences.vocabularySize() == 0) {
            return new Embedding(settings.dimension(), new float[0], new float[0]);
        }
        Word2Vec training = new Word2Vec(sentences, settings, seed);
        int useful = Math.max(1, Math.min(threads, training.chunks.length / LEAST_CHUNKS_PER_THREAD));
        try (Workers workers = new Workers(useful);
                Progress.Stage stage = progress.start("Training vectors", training.totalChunks())) {
            training.run(useful, workers, stage);
        }
        return training.weights.toEmbedding();
    }

    /** For each word, the chance that an occurrence is kept, out of 2^31. */
    private static int[] keepingOdds(int[] frequencies, double sample) {
        double threshold = sample * Arrays.stream(frequencies).asLongStream().sum();
        return Arrays.stream(frequencies)
                .mapToDouble(f -> sample == 0 ? 1 : Math.sqrt(threshold / f) + threshold / f)
                .mapToInt(chance -> (int) (chance * Integer.MAX_VALUE))
                .toArray();
    }

    private long totalChunks() {
        return (long) chunks.length * settings.epochs();
    }

    private void run(int threads, Workers workers, Progress.Stage stage) {
        List<ChangedRows> drafts = new ArrayList<>();
        List<SplittableRandom> seeds = new ArrayList<>();
        for (int i = 0; i < threads; i++) {
            drafts.add(threads == 1 ? ChangedRows.inPlace(weights) : ChangedRows.copyOnWrite(weights));
            seeds.add(random.split());
        }
        long done = 0;
        for (int epoch = 0; epoch < settings.epochs(); epoch++) {
            IntArrays.shuffle(chunks, new Random(random.nextLong()));
            int next = 0;
            while (next < chunks.length) {
                // Rounds start short: threads that set out from nothing would each invent axes of their own.
                long each = Math.max(1, Math.min(done / 8, Math.max(ROUND_CHUNKS, 8L * threads)) / threads);
                int from = next;
                int to = (int) Math.min(chunks.length, from + each * threads);
                long before = done - from;
                workers.forEach(threads, thread -> {
                    Reader reader =
                            new Reader(drafts.get(thread), seeds.get(thread).split());
                    for (int i = from + thread; i < to; i += threads) {
                        reader.read(chunks[i], rateAfter(before + i));
                    }
                });
                if (threads > 1) {
                    merge(drafts, workers);
                }
                stage.advance(to - from);
                done += to - from;
                next = to;
            }
        }
    }

    private void merge(List<ChangedRows> drafts, Workers workers) {
        int rows = weights.rows();
        workers.forEach(
                rows / MERGE_ROWS + 1,
                block -> weights.merge(drafts, block * MERGE_ROWS, Math.min(rows, (block + 1) * MERGE_ROWS)));
    }

    private float rateAfter(long chunksDone) {
        return (float) (FIRST_RATE + (LAST_RATE - FIRST_RATE) * chunksDone / totalChunks());
    }

    /** Feeds a learner for one round. Made on its own thread, so that no two threads' buffers share a cache line. */
    private final class Reader {
        private final SplittableRandom dice;
        private final Learner learner;
        private final int[] kept = new int[CHUNK_WORDS];
        private final int[] rows = new int[CHUNK_WORDS];

        Reader(ChangedRows draft, SplittableRandom dice) {
            this.dice = dice;
            draft.startRound();
            learner = new Learner(weights, draft, objective, settings, dice);
        }

        void read(int chunk, float rate) {
            int[] words = sentences.words();
            int position = chunk * CHUNK_WORDS;
            int limit = position + Math.min(CHUNK_WORDS, sentences.length() - position);
            for (int sentence = sentences.sentenceAt(position); position < limit; sentence++) {
                int length = 0;
                for (int end = Math.min(limit, sentences.end(sentence)); position < end; position++) {
                    int word = words[position];
                    if (word >= 0 && dice.nextInt() >>> 1 <= keepBelow[word]) {
                        kept[length++] = word;
                    }
                }
                if (length > 1) {
                    learner.learn(kept, rows, length, rate);
                }
            }
        }
    }
}
