package org.bieming.builder.mine.resolve;

import java.util.List;
import org.bieming.builder.corpus.term.IndexedText;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.work.Workers;

/** The words that have vectors, spelled as the text most often does and no longer as keys. */
public final class SpelledVectors {
    private static final int SPELLING_SAMPLE = 5;

    private final WordVectors vectors;

    public SpelledVectors(PreparedCrawl crawl, Workers workers) {
        WordVectors byKey = crawl.space().vectors();
        IndexedText text = crawl.text();
        String[] spellings = new String[byKey.size()];
        workers.forEach(
                spellings.length,
                row -> spellings[row] = spellingOf(text, byKey.words().get(row)));
        vectors = new WordVectors(List.of(spellings), byKey.dimension(), byKey.matrix());
    }

    /** How the text most often writes one of its words. */
    public static String spellingOf(IndexedText text, String key) {
        return text.usualSpelling(
                Occurrences.of(text.index(), text.index().find(key), SPELLING_SAMPLE)
                        .spans(),
                key);
    }

    /** In the same rows as the crawl's, and of length one. */
    public WordVectors vectors() {
        return vectors;
    }
}
