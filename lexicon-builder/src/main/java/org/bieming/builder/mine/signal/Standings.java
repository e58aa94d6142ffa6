package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Adds to each pair how it stands among the name's other candidates. A name that is rare, or only used formally, is
 * unlike every nickname; what matters then is which nickname it is least unlike.
 */
final class Standings {
    private static final List<String> COMPARED = List.of(
            "slot-cosine",
            "near-cosine",
            "near-sameness",
            "near-likelihood",
            "wide-sameness",
            "vector",
            "nearby-lift",
            "nearby-surprise");

    /** A pair is set against the mean of this many of the name's best well-attested, name-like candidates. */
    private static final int PEERS = 8;

    private static final int PEER_DOCUMENTS = 10;
    private static final double PEER_NAME_LIKENESS = -0.5;
    private static final double LIMIT = 6;

    private Standings() {}

    static MeasuredPairs addTo(MeasuredPairs table) {
        if (table.pairs().isEmpty()) {
            return table;
        }
        int width = table.measures().size();
        List<Measure> measures = new ArrayList<>(table.measures());
        List<Pair> pairs = table.pairs().stream()
                .map(pair -> new Pair(pair.name(), pair.term(), Arrays.copyOf(pair.values(), width + COMPARED.size())))
                .toList();
        for (String measure : COMPARED) {
            Map<Integer, Scale> scales = scales(table, measure);
            for (Pair pair : pairs) {
                Scale scale = scales.get(pair.name());
                double standing = scale == null ? 0 : (table.value(pair, measure) - scale.top) / scale.deviation;
                pair.values()[measures.size()] = (float) Math.max(-LIMIT, Math.min(LIMIT, standing));
            }
            measures.add(new Measure(measure + "-standing", 1, MeasureGroup.USAGE));
        }
        return new MeasuredPairs(measures, pairs);
    }

    private record Scale(double top, double deviation) {}

    private static Map<Integer, Scale> scales(MeasuredPairs table, String measure) {
        Map<Integer, DoubleArrayList> peers = new HashMap<>();
        for (Pair pair : table.pairs()) {
            if (pair.term().documents() >= PEER_DOCUMENTS
                    && table.value(pair, "name-like") > PEER_NAME_LIKENESS
                    && table.value(pair, "wraps") == 0) {
                peers.computeIfAbsent(pair.name(), name -> new DoubleArrayList())
                        .add(table.value(pair, measure));
            }
        }
        Map<Integer, Scale> scales = new HashMap<>();
        peers.forEach((name, values) -> {
            double mean = values.doubleStream().average().orElseThrow();
            double variance = values.doubleStream()
                    .map(value -> (value - mean) * (value - mean))
                    .average()
                    .orElseThrow();
            double top = values.doubleStream()
                    .sorted()
                    .skip(Math.max(0, values.size() - PEERS))
                    .average()
                    .orElseThrow();
            if (values.size() > 2) {
                scales.put(name, new Scale(top, Math.sqrt(variance) + 1e-3));
            }
        });
        return scales;
    }
}
