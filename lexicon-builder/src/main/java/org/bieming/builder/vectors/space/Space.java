package org.bieming.builder.vectors.space;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.bieming.builder.vectors.ExactSearch;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.work.Progress;
import org.bieming.encoder.Encoder;

/** Terms as unit vectors, with a vocabulary in which to look for the nearest. */
public final class Space {
    private static final int ENCODING_BATCH = 256;

    /** A term with a cosine, or with its reach along a direction. */
    public record Scored(String term, double score) {}

    private final WordVectors vocabulary;
    private final SpellingLookup spellings;
    private final Function<String, float[]> vectorOf;

    private Space(WordVectors vocabulary, SpellingLookup spellings, Function<String, float[]> vectorOf) {
        this.vocabulary = vocabulary;
        this.spellings = spellings;
        this.vectorOf = vectorOf;
    }

    /** Trained vectors. A term of several known words gets their weighted sum; {@code source} is for messages. */
    public static Space of(WordVectors vectors, String source, Progress progress) {
        SpellingLookup spellings = new SpellingLookup(vectors.words());
        WordVectors unit = vectors.normalized();
        return new Space(unit, spellings, new TermLookup(unit, spellings, source, progress)::vectorOf);
    }

    /** An encoder, which has a vector for any term, and must stay open. Neighbours are sought among {@code words}. */
    public static Space of(Encoder encoder, List<String> words, Progress progress) {
        int dimension = encoder.dimension();
        float[] matrix = new float[Math.multiplyExact(words.size(), dimension)];
        try (Progress.Stage stage = progress.start("Encoding", words.size())) {
            for (int from = 0; from < words.size(); from += ENCODING_BATCH) {
                float[] batch = encoder.encodeAll(words.subList(from, Math.min(words.size(), from + ENCODING_BATCH)));
                System.arraycopy(batch, 0, matrix, from * dimension, batch.length);
                stage.advance(batch.length / dimension);
            }
        }
        return new Space(new WordVectors(words, dimension, matrix), new SpellingLookup(words), encoder::encode);
    }

    /**
     * The term's unit vector.
     *
     * @throws org.bieming.BadInputException with the closest spellings, if it has none
     */
    public float[] vectorOf(String term) {
        return vectorOf.apply(term);
    }

    public List<String> words() {
        return vocabulary.words();
    }

    /** Whether the term is in the vocabulary, in any spelling. */
    public boolean knows(String term) {
        return spellings.find(term) >= 0;
    }

    public List<Scored> similar(String term, int count) {
        return nearest(vectorOf(term), count, List.of(term));
    }

    /** The words nearest to a − b + c, other than those three. */
    public List<Scored> analogy(String a, String b, String c, int count) {
        float[] target = vectorOf(a);
        VectorMath.axpy(-1, vectorOf(b), 0, target, 0, target.length);
        VectorMath.axpy(1, vectorOf(c), 0, target, 0, target.length);
        VectorMath.normalize(target, 0, target.length);
        return nearest(target, count, List.of(a, b, c));
    }

    /** Each term's dot product with the mean of the examples' unit vectors, the direction of what they share. */
    public List<Scored> along(List<float[]> examples, List<String> terms) {
        float[] mean = new float[vocabulary.dimension()];
        examples.forEach(example -> VectorMath.axpy(1f / examples.size(), example, 0, mean, 0, mean.length));
        return terms.stream()
                .map(term -> new Scored(term, VectorMath.dot(vectorOf(term), mean)))
                .toList();
    }

    private List<Scored> nearest(float[] target, int count, List<String> inputs) {
        Set<String> leftOut = inputs.stream().map(SpellingLookup::keyOf).collect(Collectors.toSet());
        return new ExactSearch(vocabulary.matrix(), vocabulary.dimension())
                .nearest(target, count, id -> !leftOut.contains(spellings.key(id))).stream()
                        .map(hit -> new Scored(vocabulary.words().get(hit.id()), hit.similarity()))
                        .toList();
    }
}
