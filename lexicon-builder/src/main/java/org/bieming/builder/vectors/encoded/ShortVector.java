package org.bieming.builder.vectors.encoded;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.bieming.builder.vectors.VectorMath;

/** The direction of a {@link Projection}'s components, in four bits each. */
public record ShortVector(byte[] packed) {
    private static final int BYTES = Projection.DIMENSION / 2;

    /** The sixteen levels lie evenly about zero, with the largest component at one end. */
    private static final float MIDDLE = 7.5f;

    static ShortVector of(float[] components) {
        float largest = Float.MIN_NORMAL;
        for (float component : components) {
            largest = Math.max(largest, Math.abs(component));
        }
        byte[] packed = new byte[BYTES];
        for (int i = 0; i < components.length; i++) {
            int level = Math.round(MIDDLE + MIDDLE * components[i] / largest);
            packed[i / 2] |= (byte) (level << (i % 2 * 4));
        }
        return new ShortVector(packed);
    }

    /** Writes it as a row of length one. */
    void unpack(float[] matrix, int offset) {
        for (int i = 0; i < Projection.DIMENSION; i++) {
            matrix[offset + i] = ((packed[i / 2] >> (i % 2 * 4)) & 15) - MIDDLE;
        }
        VectorMath.normalize(matrix, offset, Projection.DIMENSION);
    }

    /** Reads what {@link #writeAll} wrote, in the same order. */
    static Map<String, ShortVector> readAll(DataInput in) throws IOException {
        Map<String, ShortVector> vectors = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            byte[] packed = new byte[BYTES];
            String word = in.readUTF();
            in.readFully(packed);
            vectors.put(word, new ShortVector(packed));
        }
        return vectors;
    }

    /** Writes words and their vectors, in the order of the words. */
    static void writeAll(Map<String, ShortVector> vectors, DataOutput out) throws IOException {
        out.writeInt(vectors.size());
        for (Map.Entry<String, ShortVector> entry : new TreeMap<>(vectors).entrySet()) {
            out.writeUTF(entry.getKey());
            out.write(entry.getValue().packed);
        }
    }
}
