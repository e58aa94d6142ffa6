package org.bieming.builder.mine.signal;

/**
 * The words around a set of mentions that are commoner there than anywhere.
 *
 * @param associations positive pointwise mutual information, weighted by the log of the count, with length one
 * @param agreement the cosine that it would have with another profile of the same size and meaning
 */
record Profile(int[] features, float[] associations, double agreement) {}
