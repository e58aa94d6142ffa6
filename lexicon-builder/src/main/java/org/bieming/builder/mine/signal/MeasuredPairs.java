package org.bieming.builder.mine.signal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Measured pairs, ordered by term. Each has a value for each measure. */
public final class MeasuredPairs {
    private final List<Measure> measures;
    private final List<Pair> pairs;
    private final Map<String, Integer> columns = new HashMap<>();

    MeasuredPairs(List<Measure> measures, List<Pair> pairs) {
        this.measures = measures;
        this.pairs = pairs;
        measures.forEach(measure -> columns.put(measure.name(), columns.size()));
    }

    public List<Measure> measures() {
        return measures;
    }

    public List<Pair> pairs() {
        return pairs;
    }

    public float value(Pair pair, String measure) {
        return pair.values()[Objects.requireNonNull(columns.get(measure), measure)];
    }
}
