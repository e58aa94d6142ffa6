package org.bieming.builder.corpus.term;

import java.util.Arrays;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;

/**
 * How freely one side of a string meets other text. A whole word has varied neighbours; a fragment (好市 of 好市多) has
 * nearly always the same one. Every mark counts as a neighbour never seen before.
 *
 * @param entropy of the neighbours, as a part of the most that this many mentions could show
 * @param topShare the part of the mentions that have the commonest neighbour, if that is seen more than once
 * @param markShare the part that have punctuation there, or the edge of the sentence
 */
public record Boundary(double entropy, double topShare, double markShare) {
    private static final int MOST_VARIETY = 50;

    public static Boundary left(Corpus corpus, long[] spans) {
        int[] neighbours = new int[spans.length];
        Arrays.setAll(neighbours, i -> corpus.unit(Spans.start(spans[i]) - 1));
        return of(corpus, neighbours);
    }

    public static Boundary right(Corpus corpus, long[] spans) {
        int[] neighbours = new int[spans.length];
        Arrays.setAll(neighbours, i -> corpus.unit(Spans.end(spans[i])));
        return of(corpus, neighbours);
    }

    private static Boundary of(Corpus corpus, int[] neighbours) {
        Arrays.sort(neighbours);
        double total = Math.max(1, neighbours.length);
        double entropy = 0;
        int top = 0;
        int marks = 0;
        int from = 0;
        while (from < neighbours.length) {
            int to = from + 1;
            while (to < neighbours.length && neighbours[to] == neighbours[from]) {
                to++;
            }
            boolean mark = corpus.alphabet().isMark(neighbours[from]);
            int alike = mark ? 1 : to - from;
            entropy += (to - from) / total * Math.log(Math.min(total / alike, MOST_VARIETY));
            top = Math.max(top, alike > 1 ? alike : 0);
            marks += mark ? to - from : 0;
            from = to;
        }
        return new Boundary(entropy / Math.log(Math.min(Math.max(2, total), MOST_VARIETY)), top / total, marks / total);
    }
}
