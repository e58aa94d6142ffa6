package org.bieming.builder.explore.attribute;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.bieming.builder.corpus.word.SegmentedText;
import org.bieming.builder.corpus.word.Sentences;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.vectors.space.SentenceVectors;
import org.bieming.builder.vectors.space.SpellingLookup;
import org.bieming.encoder.Encoder;

/** A way to give each post a unit vector. */
@FunctionalInterface
public interface PostVectors {
    /** A transformer's time grows with the text, and the start of a post says what it is about. */
    int ENCODED_CHARS = 128;

    /** The vector of each post by its number. {@code text} is the same posts, segmented. */
    IntFunction<float[]> of(Documents posts, SegmentedText text);

    /** By smooth inverse frequency. */
    static PostVectors from(WordVectors vectors) {
        return (posts, text) -> {
            int dimension = vectors.dimension();
            SpellingLookup spellings = new SpellingLookup(vectors.words());
            List<String> words = text.words();
            int[] rowOf = words.stream().mapToInt(spellings::find).toArray();
            Sentences all = text.documents();
            int[] rows = Arrays.stream(all.words()).map(word -> rowOf[word]).toArray();
            SentenceVectors sif =
                    SentenceVectors.fit(vectors.matrix(), dimension, new Sentences(rows, all.ends(), vectors.size()));
            return post -> sif.of(rows, all.start(post), all.end(post));
        };
    }

    static PostVectors from(Encoder encoder) {
        return (posts, text) -> {
            List<String> openings = new ArrayList<>();
            posts.forEach(post -> {
                String whole = post.title() + post.text();
                openings.add(whole.substring(0, Math.min(whole.length(), ENCODED_CHARS)));
            });
            return post -> encoder.encode(openings.get(post));
        };
    }
}
