package org.bieming.builder.mine.names;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.term.Term;

/** Adds up evidence of different scales about some terms, each in standard deviations among those terms. */
final class TermScores {
    /** No one kind of evidence can carry a term alone. */
    private static final double MOST_DEVIATIONS = 3;

    private final List<Term> terms;
    private final double[] sums;

    TermScores(List<Term> terms) {
        this.terms = terms;
        sums = new double[terms.size()];
    }

    TermScores add(double weight, ToDoubleFunction<Term> evidence) {
        double[] values = terms.stream().mapToDouble(evidence).toArray();
        double mean = Arrays.stream(values).average().orElse(0);
        double deviation = Math.sqrt(Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .average()
                .orElse(0));
        for (int i = 0; i < sums.length; i++) {
            sums[i] += weight * Math.min(MOST_DEVIATIONS, (values[i] - mean) / (deviation + 1e-9));
        }
        return this;
    }

    /** The sum of the term at this index. */
    double of(int term) {
        return sums[term];
    }

    /** The highest first. */
    List<NameFinder.Suggestion> best(int limit) {
        return IntStream.range(0, sums.length)
                .mapToObj(i -> new NameFinder.Suggestion(terms.get(i), sums[i]))
                .sorted(Comparator.comparingDouble(NameFinder.Suggestion::score).reversed())
                .limit(limit)
                .toList();
    }
}
