package org.bieming.solr.guess;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.Closeable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.VectorUtil;
import org.bieming.encoder.Encoder;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.plan.Guesser;
import org.bieming.text.TermKey;

/**
 * Takes a term for the nearest, in an encoder's space, of the names that it may be a {@linkplain Typos slip} for. The
 * test of form comes first because it is cheap: few terms pass it, and only those are embedded, once each.
 */
final class EncoderGuesser implements Guesser, Closeable {
    /** Below this the term means something of its own, however it sounds. */
    private static final float LEAST_SIMILARITY = 0.6f;

    private static final int MOST_CANDIDATES = 8;
    private static final int REMEMBERED_TERMS = 10_000;

    private record Guess(String name, float similarity) {}

    private final Encoder encoder;

    /** Neither cache holds a lexicon, so one that has been replaced can be collected. */
    private final Cache<Lexicon, Typos> slips =
            Caffeine.newBuilder().weakKeys().executor(Runnable::run).build();

    private final Cache<List<String>, Guess> guesses = Caffeine.newBuilder()
            .maximumSize(REMEMBERED_TERMS)
            .executor(Runnable::run)
            .build();

    EncoderGuesser(String model) {
        encoder = Encoder.load(model, 1);
    }

    @Override
    public Optional<Entry.Linked> guess(Lexicon lexicon, String term) {
        String key = TermKey.of(term);
        List<String> names = slips.get(lexicon, Typos::new).of(key);
        if (names.isEmpty() || names.size() > MOST_CANDIDATES) {
            return Optional.empty();
        }
        List<String> texts = new ArrayList<>(List.of(key));
        texts.addAll(names);
        Guess guess = guesses.get(texts, this::nearestToFirst);
        return guess.similarity() < LEAST_SIMILARITY
                ? Optional.empty()
                : Optional.of(new Entry.Linked(
                        Objects.requireNonNull(lexicon.find(guess.name())), Math.min(1, guess.similarity())));
    }

    private Guess nearestToFirst(List<String> texts) {
        float[] vectors = encoder.encodeAll(texts);
        int size = encoder.dimension();
        float[] term = ArrayUtil.copyOfSubArray(vectors, 0, size);
        Guess best = new Guess("", -1);
        for (int i = 1; i < texts.size(); i++) {
            float similarity = VectorUtil.dotProduct(term, ArrayUtil.copyOfSubArray(vectors, i * size, (i + 1) * size));
            best = similarity > best.similarity() ? new Guess(texts.get(i), similarity) : best;
        }
        return best;
    }

    @Override
    public void close() {
        encoder.close();
    }
}
