package org.bieming.builder.mine.guard;

import java.util.Arrays;
import java.util.List;
import org.bieming.builder.vectors.VectorMath;

/** Some mentions, and the topics around them. There is at least one. */
final class Passages {
    /** How fast the likeness of two passages falls with their cosine. */
    private static final double SHARPNESS = 8;

    /** A mention, its document, and the vector of {@link Topics#around}. */
    record Passage(long span, int document, float[] topic) {}

    private final List<Passage> all;
    private final float[] sum;

    /** How well each agrees with the rest, in rising order. */
    private final double[] agreements;

    Passages(List<Passage> all) {
        this.all = all;
        sum = new float[all.get(0).topic.length];
        all.forEach(passage -> VectorMath.axpy(1, passage.topic, 0, sum, 0, sum.length));
        agreements = all.stream()
                .mapToDouble(passage -> (VectorMath.dot(passage.topic, sum) - 1.0) / Math.max(1, all.size() - 1))
                .sorted()
                .toArray();
    }

    /** The log of the share of these passages that agree less with the rest than another passage does. */
    double rankOf(Passage other) {
        int found = Arrays.binarySearch(agreements, VectorMath.dot(other.topic, sum) / (double) all.size());
        return Math.log(((found < 0 ? -found - 1 : found) + 1.0) / (all.size() + 2));
    }

    /** The log of how densely the passages of other documents lie around a passage. */
    double densityAt(Passage other) {
        double density = 1;
        int count = 1;
        for (Passage passage : all) {
            if (passage.document != other.document) {
                density += Math.exp(SHARPNESS * VectorMath.dot(passage.topic, other.topic));
                count++;
            }
        }
        return Math.log(density / count);
    }
}
