package org.bieming.builder.vectors.cooccurrence;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.word.Sentences;

/**
 * The co-occurrence matrix of a text. A row is counted when asked for, from an index of the text, so memory grows with
 * the text and never with the square of the vocabulary. Threads may share an instance.
 */
public final class Cooccurrence {
    private final Sentences text;
    private final int reach;

    /** The positions of word {@code w} are {@code positions[starts[w]]} up to {@code positions[starts[w + 1]]}. */
    private final int[] starts;

    private final int[] positions;

    /** The sum of each row, which is also that of each column. */
    private final long[] sums;

    private final long total;

    private Cooccurrence(Sentences text, int reach) {
        this.text = text;
        this.reach = Math.min(reach, text.length());
        int[] frequencies = text.frequencies();
        starts = new int[frequencies.length + 1];
        for (int word = 0; word < frequencies.length; word++) {
            starts[word + 1] = starts[word] + frequencies[word];
        }
        positions = new int[text.length()];
        sums = new long[frequencies.length];
        int[] next = starts.clone();
        for (int unit = 0; unit < text.count(); unit++) {
            for (int at = text.start(unit); at < text.end(unit); at++) {
                int word = text.words()[at];
                positions[next[word]++] = at;
                sums[word] += to(unit, at) - from(unit, at) - 1;
            }
        }
        total = Arrays.stream(sums).sum();
    }

    /** Counts each time that two words stand at most {@code reach} words apart in a sentence. */
    public static Cooccurrence inWindow(Sentences sentences, int reach) {
        return new Cooccurrence(kept(sentences, false), reach);
    }

    /** Counts the units, be they sentences or whole documents, that hold both of two words. */
    public static Cooccurrence inUnits(Sentences units) {
        return new Cooccurrence(kept(units, true), Integer.MAX_VALUE);
    }

    private static Sentences kept(Sentences text, boolean oncePerUnit) {
        IntArrayList words = new IntArrayList(text.length());
        int[] ends = new int[text.count()];
        int[] seenBefore = new int[text.vocabularySize()];
        for (int unit = 0; unit < ends.length; unit++) {
            for (int at = text.start(unit); at < text.end(unit); at++) {
                int word = text.words()[at];
                if (word >= 0 && !(oncePerUnit && seenBefore[word] > unit)) {
                    words.add(word);
                    seenBefore[word] = unit + 1;
                }
            }
            ends[unit] = words.size();
        }
        return new Sentences(words.elements(), ends, text.vocabularySize());
    }

    /** The text as counted: when counting by units, each holds a word once. */
    public Sentences text() {
        return text;
    }

    /** How often the word occurs; when counting by units, in how many. */
    public int occurrences(int word) {
        return starts[word + 1] - starts[word];
    }

    public SparseVector counts(int word) {
        int[] counts = new int[text.vocabularySize()];
        for (int i = starts[word]; i < starts[word + 1]; i++) {
            int position = positions[i];
            int unit = text.sentenceAt(position);
            for (int at = from(unit, position), to = to(unit, position); at < to; at++) {
                counts[text.words()[at]]++;
            }
        }
        counts[word] -= occurrences(word);
        int[] words =
                IntStream.range(0, counts.length).filter(w -> counts[w] > 0).toArray();
        float[] values = new float[words.length];
        for (int i = 0; i < words.length; i++) {
            values[i] = (float) counts[words[i]];
        }
        return new SparseVector(words, values);
    }

    /** Positive pointwise mutual information: the logarithm of each count over what chance would give, or zero. */
    public SparseVector ppmi(int word) {
        SparseVector row = counts(word);
        for (int i = 0; i < row.words().length; i++) {
            double expected = (double) sums[word] * sums[row.words()[i]] / total;
            row.values()[i] = (float) Math.max(0, Math.log(row.values()[i] / expected));
        }
        return row;
    }

    /**
     * The word's co-occurrence set: up to {@code size} words that occur with it, by falling cosine between the two
     * words' vectors of occurrence, which is their count together over the geometric mean of their counts apart.
     */
    public int[] companions(int word, int size) {
        SparseVector row = counts(word);
        int[] words = row.words();
        double[] cosines = IntStream.range(0, words.length)
                .mapToDouble(i -> row.values()[i] / Math.sqrt((double) occurrences(word) * occurrences(words[i])))
                .toArray();
        int[] order = IntStream.range(0, words.length).toArray();
        IntArrays.stableSort(order, (a, b) -> Double.compare(cosines[b], cosines[a]));
        return Arrays.stream(order).limit(size).map(i -> words[i]).toArray();
    }

    private int from(int unit, int position) {
        return Math.max(text.start(unit), position - reach);
    }

    private int to(int unit, int position) {
        return position + Math.min(text.end(unit) - position, reach + 1);
    }
}
