package org.bieming.builder.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.io.FastBufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.bieming.builder.work.Workers;

/**
 * The word2vec file formats, text and binary. They end a word at the first space, so a space inside a word is stored
 * as a no-break space, which other tools keep as part of the word.
 */
public final class VectorFiles {
    static final char INNER_SPACE = '\u00a0';

    private static final int DECIMALS = 1_000_000;
    private static final int NUMBERS_A_BATCH = 1 << 20;

    private VectorFiles() {}

    /** Reads either format, gzipped or not. */
    public static WordVectors read(Path file) {
        return VectorFileReader.read(file);
    }

    /** Writes the binary format, and leaves the stream open. */
    public static void writeBinary(WordVectors vectors, OutputStream stream) throws IOException {
        int dimension = vectors.dimension();
        OutputStream out = start(vectors, stream);
        ByteBuffer row = ByteBuffer.allocate(Float.BYTES * dimension).order(ByteOrder.LITTLE_ENDIAN);
        for (int id = 0; id < vectors.size(); id++) {
            out.write(spelling(vectors, id));
            out.write(' ');
            row.asFloatBuffer().put(vectors.matrix(), id * dimension, dimension);
            out.write(row.array());
            out.write('\n');
        }
        out.flush();
    }

    /** Writes the text format with six decimals, as the original tool does, and leaves the stream open. */
    public static void writeText(WordVectors vectors, OutputStream stream, int threads) throws IOException {
        OutputStream out = start(vectors, stream);
        byte[][] lines = new byte[1 + NUMBERS_A_BATCH / vectors.dimension()][];
        try (Workers workers = new Workers(threads)) {
            for (int from = 0; from < vectors.size(); from += lines.length) {
                int first = from;
                int count = Math.min(lines.length, vectors.size() - from);
                workers.forEach(count, i -> lines[i] = numbers(vectors.vector(first + i)));
                for (int i = 0; i < count; i++) {
                    out.write(spelling(vectors, first + i));
                    out.write(lines[i]);
                }
            }
        }
        out.flush();
    }

    private static byte[] numbers(float[] vector) {
        StringBuilder line = new StringBuilder(10 * vector.length + 1);
        for (float value : vector) {
            long millionths = Math.round((double) value * DECIMALS);
            line.append(millionths < 0 ? " -" : " ").append(Math.abs(millionths) / DECIMALS);
            // A leading 1 keeps the fraction's zeros, and then gives its place to the point.
            int point = line.length();
            line.append(DECIMALS + Math.abs(millionths) % DECIMALS).setCharAt(point, '.');
        }
        return line.append('\n').toString().getBytes(UTF_8);
    }

    private static OutputStream start(WordVectors vectors, OutputStream stream) throws IOException {
        OutputStream out = new FastBufferedOutputStream(stream, 1 << 16);
        out.write((vectors.size() + " " + vectors.dimension() + "\n").getBytes(UTF_8));
        return out;
    }

    private static byte[] spelling(WordVectors vectors, int id) {
        return vectors.words().get(id).replace(' ', INNER_SPACE).getBytes(UTF_8);
    }
}
