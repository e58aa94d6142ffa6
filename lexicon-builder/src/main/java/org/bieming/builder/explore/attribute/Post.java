package org.bieming.builder.explore.attribute;

/**
 * A post with its names masked, as a classifier sees it.
 *
 * @param label the class that it is known to have, or negative
 * @param words its distinct words
 * @param weights their tf-idf, as a vector of length one
 */
record Post(String id, int label, float[] vector, int[] words, float[] weights) {
    Post withLabel(int other) {
        return new Post(id, other, vector, words, weights);
    }
}
