package org.bieming.builder.mine.neighbour;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bieming.builder.corpus.term.IndexedText;
import org.bieming.builder.mine.findings.Neighbour;
import org.bieming.builder.vectors.NearRow;
import org.bieming.builder.vectors.NeighbourTable;
import org.bieming.builder.vectors.ResultCache;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.vectors.encoded.Language;
import org.bieming.builder.vectors.encoded.WordEncoder;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Finds the crawl's nearest words to each of its words, and to each common word that it lacks.
 *
 * <p>The encoder knows what any word means in general. Word2Vec knows only frequent words, but knows how this crawl uses
 * them, its codes and nicknames included. Each proposes neighbours, and a pair that both know is rated by both.
 */
public final class NeighbourFinder {
    private static final int EACH = 8;

    /** Most of the common words that a crawl lacks are never searched for, and they would be most of the lexicon. */
    private static final int EACH_IF_ABSENT = 4;

    /** More than are kept, since some only hold the word itself. */
    private static final int PROPOSED = 14;

    private static final double LEAST_SIMILARITY = 0.6;

    /** The encoder gives all characters that it has never seen one vector. */
    private static final double SAME_VECTOR = 0.99;

    /** Word2Vec proposes only among words that it saw so often, and for no more words than this. */
    private static final int LEAST_COUNT = 10;

    private static final int MOST_TRAINED = 20_000;

    /** Word2Vec's part in the similarity of a pair that both know. */
    private static final float TRAINED_SHARE = 0.25f;

    /** What its cosine counts for alone. Words that merely keep company score as high with it as words that mean alike. */
    private static final float TRAINED_ALONE = 0.8f;

    private final CrawlWords words;
    private final WordVectors trained;
    private final Workers workers;
    private final int frequent;
    private final Map<Language, WordVectors> encodings = new EnumMap<>(Language.class);

    /**
     * Encodes the words. Without an encoder, only frequent words get neighbours.
     *
     * @param trained of length one, with the rows of the text's own vectors
     */
    public NeighbourFinder(
            IndexedText text, WordVectors trained, @Nullable WordEncoder encoder, Workers workers, Progress progress) {
        this.trained = trained;
        this.workers = workers;
        words = new CrawlWords(text, trained, workers);
        frequent = (int) IntStream.range(0, Math.min(words.size(), MOST_TRAINED))
                .filter(row -> words.count(row) >= LEAST_COUNT)
                .count();
        for (Language language : Language.values()) {
            List<String> own = Arrays.stream(words.rowsIn(language))
                    .mapToObj(words::folded)
                    .toList();
            if (encoder != null && !own.isEmpty()) {
                encodings.put(language, encoder.withCommonWords(language, own, workers, progress));
            }
        }
    }

    public List<Neighbour> find(ResultCache cache) {
        List<Proposed> sources = new ArrayList<>();
        IntStream.range(0, words.size())
                .forEach(row ->
                        sources.add(new Proposed(words.spelling(row), words.folded(row), EACH, new ArrayList<>())));
        if (frequent > 1) {
            NeighbourTable table =
                    new NeighbourTable("trained-neighbours.bin", trained, frequent, frequent, EACH, cache, workers);
            workers.forEach(frequent, row -> table.nearestTo(row)
                    .forEach(near -> sources.get(row).add(near.id(), TRAINED_ALONE * near.similarity())));
        }
        encodings.forEach((language, encoded) -> proposeEncoded(language, encoded, cache, sources));
        return sources.stream().flatMap(this::best).toList();
    }

    /** A word, and the rows of the crawl's words that may be its neighbours. */
    private record Proposed(String spelling, String folded, int most, List<NearRow> near) {
        void add(int row, float similarity) {
            if (similarity >= LEAST_SIMILARITY) {
                near.add(new NearRow(row, similarity));
            }
        }
    }

    /** The first of the {@code encoded} words are the crawl's. */
    private void proposeEncoded(Language language, WordVectors encoded, ResultCache cache, List<Proposed> sources) {
        int[] rows = words.rowsIn(language);
        int firstCommon = sources.size();
        encoded.words().stream()
                .skip(rows.length)
                .forEach(word -> sources.add(new Proposed(word, word, EACH_IF_ABSENT, new ArrayList<>())));
        String name = language.name().toLowerCase(Locale.ROOT) + "-neighbours.bin";
        NeighbourTable table = new NeighbourTable(name, encoded, rows.length, encoded.size(), PROPOSED, cache, workers);
        workers.forEach(encoded.size(), id -> {
            int source = id < rows.length ? rows[id] : firstCommon + id - rows.length;
            for (NearRow near : table.nearestTo(id)) {
                if (near.similarity() < SAME_VECTOR) {
                    sources.get(source).add(rows[near.id()], blended(source, rows[near.id()], near.similarity()));
                }
            }
        });
    }

    private float blended(int one, int other, float encoded) {
        if (Math.max(one, other) >= Math.min(words.size(), trained.size())) {
            return encoded;
        }
        int length = trained.dimension();
        float cosine = VectorMath.dot(trained.matrix(), one * length, trained.matrix(), other * length, length);
        return (1 - TRAINED_SHARE) * encoded + TRAINED_SHARE * cosine;
    }

    private Stream<Neighbour> best(Proposed source) {
        IntSet seen = new IntOpenHashSet();
        return source.near().stream()
                .sorted(Comparator.comparingDouble(near -> -near.similarity()))
                .filter(near -> seen.add(near.id()) && !isFoundBy(source.folded(), words.folded(near.id())))
                .limit(source.most())
                .map(near -> new Neighbour(
                        source.spelling(),
                        words.spelling(near.id()),
                        Math.round(100 * near.similarity()) / 100.0,
                        false));
    }

    /** Whether a search for the word matches the other anyway, as 连衣裙 does 白色连衣裙. */
    private static boolean isFoundBy(String word, String other) {
        return Language.CHINESE.has(word) ? other.contains(word) : (" " + other + " ").contains(" " + word + " ");
    }
}
