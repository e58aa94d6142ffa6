package org.bieming.builder.mine.signal;

import org.bieming.builder.vectors.VectorMath;

/**
 * The words around a set of mentions, weighed against how common each is anywhere.
 *
 * @param parts how much of this context each feature makes up
 * @param shares how much of the whole text each feature's word makes up
 * @param associations positive pointwise mutual information, weighted by the log of the count, with length one
 * @param total the weight of all the words seen
 */
record Profile(int[] features, float[] parts, float[] shares, float[] associations, double total) {
    /** No word counts as rarer than this, or a single chance meeting would outweigh all else. */
    private static final double RAREST_SHARE = 1e-5;

    static Profile of(int[] features, float[] parts, float[] shares, double total) {
        float[] associations = new float[features.length];
        for (int i = 0; i < associations.length; i++) {
            associations[i] = (float) association(parts[i] * total, total, shares[i]);
        }
        VectorMath.normalize(associations, 0, associations.length);
        return new Profile(features, parts, shares, associations, total);
    }

    /** One of the {@link #associations()}, before they are scaled. */
    static double association(double count, double total, float share) {
        double expected = total * (share + RAREST_SHARE);
        return count > expected ? Math.log(1 + count) * Math.log(count / expected) : 0;
    }

    /** How many times its usual rate the feature has here. */
    double lift(int index) {
        return parts[index] / (shares[index] + RAREST_SHARE);
    }

    /** How much likelier a feature is under an even mix of this context and the whole text than under the text. */
    float expectation(int index) {
        double count = parts[index] * total;
        return (float) Math.log((1 + Math.max(1, lift(index) * count / (count + 1))) / 2);
    }
}
