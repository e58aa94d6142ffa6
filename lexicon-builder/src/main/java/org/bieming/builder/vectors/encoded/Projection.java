package org.bieming.builder.vectors.encoded;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.vectors.space.Axis;

/**
 * Shortens an encoder's vectors to their first principal components. Those hold what a word means and little of how it is
 * spelled, and a search among them is eight times as fast.
 *
 * @param axes {@link #DIMENSION} rows, each as long as the {@code mean}
 */
public record Projection(float[] mean, float[] axes) {
    public static final int DIMENSION = 64;

    /** The projection that keeps the most of what tells these vectors apart. */
    public static Projection fit(List<float[]> vectors) {
        int length = vectors.get(0).length;
        float[] mean = new float[length];
        vectors.forEach(vector -> VectorMath.axpy(1f / vectors.size(), vector, 0, mean, 0, length));
        float[][] scatter = new float[length][length];
        for (float[] vector : vectors) {
            float[] centred = less(vector, mean);
            for (int i = 0; i < length; i++) {
                VectorMath.axpy(centred[i], centred, 0, scatter[i], 0, length);
            }
        }
        double[][] symmetric = new double[length][length];
        for (int i = 0; i < length * length; i++) {
            symmetric[i / length][i % length] = scatter[i / length][i % length];
        }
        List<Axis> principal = Axis.of(symmetric);
        float[] axes = new float[DIMENSION * length];
        for (int i = 0; i < axes.length; i++) {
            axes[i] = (float) principal.get(i / length).vector()[i % length];
        }
        return new Projection(mean, axes);
    }

    public ShortVector shorten(float[] vector) {
        float[] centred = less(vector, mean);
        float[] components = new float[DIMENSION];
        for (int axis = 0; axis < DIMENSION; axis++) {
            components[axis] = VectorMath.dot(axes, axis * mean.length, centred, 0, mean.length);
        }
        return ShortVector.of(components);
    }

    /** Differs between projections, and so between the models that they were fitted to. */
    int fingerprint() {
        return Arrays.hashCode(axes);
    }

    private static float[] less(float[] vector, float[] mean) {
        float[] centred = vector.clone();
        VectorMath.axpy(-1, mean, 0, centred, 0, mean.length);
        return centred;
    }

    static Projection read(DataInput in) throws IOException {
        return new Projection(readFloats(in), readFloats(in));
    }

    private static float[] readFloats(DataInput in) throws IOException {
        float[] values = new float[in.readInt()];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.readFloat();
        }
        return values;
    }

    void write(DataOutput out) throws IOException {
        for (float[] values : List.of(mean, axes)) {
            out.writeInt(values.length);
            for (float value : values) {
                out.writeFloat(value);
            }
        }
    }
}
