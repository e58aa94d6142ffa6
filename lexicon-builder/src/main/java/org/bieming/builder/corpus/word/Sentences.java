package org.bieming.builder.corpus.word;

/**
 * Sentences of word ids, end to end in one array. Neither array is copied, nor changed.
 *
 * @param words ids below {@code vocabularySize}; a negative one is skipped as if it were not there
 * @param ends for each sentence, the index after its last word; entries of {@code words} past the last are unused
 */
public record Sentences(int[] words, int[] ends, int vocabularySize) {
    public int count() {
        return ends.length;
    }

    public int start(int sentence) {
        return sentence == 0 ? 0 : ends[sentence - 1];
    }

    public int end(int sentence) {
        return ends[sentence];
    }

    /** The number of words in all, skipped ones included. */
    public int length() {
        return start(ends.length);
    }

    /** How often each word occurs. */
    public int[] frequencies() {
        int[] frequencies = new int[vocabularySize];
        for (int i = 0, length = length(); i < length; i++) {
            if (words[i] >= 0) {
                frequencies[words[i]]++;
            }
        }
        return frequencies;
    }

    /** The sentence that holds a position. */
    public int sentenceAt(int position) {
        int low = 0;
        int high = ends.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ends[middle] <= position) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
