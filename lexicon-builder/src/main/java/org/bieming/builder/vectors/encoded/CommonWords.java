package org.bieming.builder.vectors.encoded;

import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.bieming.Resources;

/**
 * The words of a language that people may search for whatever a crawl holds, encoded once for all builds.
 *
 * @param projection fitted to these words, and used for all others too
 * @param vectors by folded word
 */
public record CommonWords(Projection projection, Map<String, ShortVector> vectors) {
    static CommonWords shipped(Language language) {
        DataInput in =
                new DataInputStream(new ByteArrayInputStream(Resources.bytes(CommonWords.class, language.fileName())));
        try {
            return new CommonWords(Projection.read(in), ShortVector.readAll(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void write(DataOutput out) throws IOException {
        projection.write(out);
        ShortVector.writeAll(vectors, out);
    }
}
