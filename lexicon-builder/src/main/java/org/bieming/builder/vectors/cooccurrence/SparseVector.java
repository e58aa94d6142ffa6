package org.bieming.builder.vectors.cooccurrence;

import java.util.Arrays;

/** One row of a co-occurrence matrix: the words that it holds, in ascending order, and a value for each. */
public record SparseVector(int[] words, float[] values) {
    public float get(int word) {
        int at = Arrays.binarySearch(words, word);
        return at < 0 ? 0 : values[at];
    }

    /** Zero when either row is empty. */
    public double cosine(SparseVector other) {
        double dot = dot(other);
        return dot == 0 ? 0 : dot / Math.sqrt(dot(this) * other.dot(other));
    }

    private double dot(SparseVector other) {
        double sum = 0;
        int j = 0;
        for (int i = 0; i < words.length; i++) {
            while (j < other.words.length && other.words[j] < words[i]) {
                j++;
            }
            if (j < other.words.length && other.words[j] == words[i]) {
                sum += (double) values[i] * other.values[j];
            }
        }
        return sum;
    }
}
