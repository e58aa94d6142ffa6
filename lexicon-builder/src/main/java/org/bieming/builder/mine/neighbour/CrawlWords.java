package org.bieming.builder.mine.neighbour;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.term.IndexedText;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.resolve.SpelledVectors;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.vectors.encoded.Language;
import org.bieming.builder.work.Workers;
import org.bieming.text.Folding;

/** The words of a crawl that get neighbours and serve as neighbours, the most frequent first. */
final class CrawlWords {
    /** Bounds the encoder's work and the lexicon's size. Only a large crawl has more, and those are rare words. */
    private static final int MOST_WORDS = 40_000;

    /** The part of the text that must be in a language for its encoder to be used. */
    private static final double LEAST_SHARE = 0.2;

    private final List<String> spellings;
    private final List<String> folded;
    private final int[] counts;

    /** The first words are those of {@code trained}, row for row. */
    CrawlWords(IndexedText text, WordVectors trained, Workers workers) {
        Words words = text.words();
        int[] ids = Arrays.stream(words.frequent(1)).limit(MOST_WORDS).toArray();
        String[] written = new String[ids.length];
        workers.forEach(
                ids.length,
                row -> written[row] = row < trained.size()
                        ? trained.words().get(row)
                        : SpelledVectors.spellingOf(text, words.key(ids[row])));
        spellings = List.of(written);
        folded = spellings.stream()
                .map(word -> Folding.fold(word).replace('-', ' '))
                .toList();
        counts = Arrays.stream(ids).map(words::count).toArray();
    }

    int size() {
        return counts.length;
    }

    String spelling(int row) {
        return spellings.get(row);
    }

    String folded(int row) {
        return folded.get(row);
    }

    int count(int row) {
        return counts[row];
    }

    /** The rows of the language's words; none if the crawl is not written in it, as with the brands in a Chinese text. */
    int[] rowsIn(Language language) {
        Set<String> seen = new HashSet<>();
        int[] rows = IntStream.range(0, size())
                .filter(row -> language.has(folded(row)) && seen.add(folded(row)))
                .toArray();
        long uses = Arrays.stream(rows).mapToLong(this::count).sum();
        return uses >= LEAST_SHARE * Arrays.stream(counts).asLongStream().sum() ? rows : new int[0];
    }
}
