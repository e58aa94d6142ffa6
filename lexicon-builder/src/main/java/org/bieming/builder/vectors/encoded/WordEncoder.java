package org.bieming.builder.vectors.encoded;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.bieming.builder.vectors.VectorCache;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;
import org.bieming.encoder.Encoder;

/**
 * Gives a crawl's words the encoder's vectors. The model runs only for words that are neither {@link CommonWords} nor in
 * the cache, and a word gets the same vector from all three.
 */
public record WordEncoder(VectorCache cache) {
    /**
     * Unit vectors of the words, in their order, and then of the language's other common words.
     *
     * @param words folded and distinct
     */
    public WordVectors withCommonWords(Language language, List<String> words, Workers workers, Progress progress) {
        CommonWords common = CommonWords.shipped(language);
        Map<String, ShortVector> own = cached(language, common.projection());
        List<String> fresh = words.stream()
                .filter(word -> !common.vectors().containsKey(word) && !own.containsKey(word))
                .toList();
        if (!fresh.isEmpty()) {
            List<float[]> encoded = encode(language, fresh, workers, progress);
            for (int i = 0; i < fresh.size(); i++) {
                own.put(fresh.get(i), common.projection().shorten(encoded.get(i)));
            }
            cache.write(language.fileName(), fileOf(own, common.projection()));
        }
        own.putAll(common.vectors());
        List<String> all = Stream.concat(words.stream(), common.vectors().keySet().stream())
                .distinct()
                .toList();
        float[] matrix = new float[all.size() * Projection.DIMENSION];
        for (int row = 0; row < all.size(); row++) {
            Objects.requireNonNull(own.get(all.get(row))).unpack(matrix, row * Projection.DIMENSION);
        }
        return new WordVectors(all, Projection.DIMENSION, matrix);
    }

    /** The model's own vectors, at their full length. */
    public static List<float[]> encode(Language language, List<String> words, Workers workers, Progress progress) {
        float[][] vectors = new float[words.size()][];
        try (Progress.Stage stage = progress.start("Encoding words", words.size());
                Encoder encoder = language.loadEncoder()) {
            workers.forEach(vectors.length, i -> {
                vectors[i] = encoder.encode(words.get(i));
                stage.advance(1);
            });
        }
        return List.of(vectors);
    }

    /** None if the file was made with another projection, or fails gzip's checksum. */
    private Map<String, ShortVector> cached(Language language, Projection projection) {
        Optional<Path> file = cache.find(language.fileName());
        if (file.isEmpty()) {
            return new HashMap<>();
        }
        try (InputStream stored = Files.newInputStream(file.get());
                InputStream unzipped = new GZIPInputStream(stored)) {
            DataInput in = new DataInputStream(new ByteArrayInputStream(unzipped.readAllBytes()));
            return in.readInt() == projection.fingerprint() ? ShortVector.readAll(in) : new HashMap<>();
        } catch (IOException damaged) {
            return new HashMap<>();
        }
    }

    private static byte[] fileOf(Map<String, ShortVector> vectors, Projection projection) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(file)))) {
            out.writeInt(projection.fingerprint());
            ShortVector.writeAll(vectors, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
