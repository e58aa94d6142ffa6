package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Adds to each pair how it stands among the name's other candidates. A name that is rare, or only used formally, is
 * unlike every nickname; what matters then is which nickname it is least unlike.
 */
final class Standings {
    private static final Map<Measure, Measure> STANDINGS = Map.of(
            Measure.SLOT_COSINE,
            Measure.SLOT_COSINE_STANDING,
            Measure.NEAR_COSINE,
            Measure.NEAR_COSINE_STANDING,
            Measure.NEAR_SAMENESS,
            Measure.NEAR_SAMENESS_STANDING,
            Measure.NEAR_LIKELIHOOD,
            Measure.NEAR_LIKELIHOOD_STANDING,
            Measure.WIDE_SAMENESS,
            Measure.WIDE_SAMENESS_STANDING,
            Measure.VECTOR,
            Measure.VECTOR_STANDING,
            Measure.NEARBY_LIFT,
            Measure.NEARBY_LIFT_STANDING,
            Measure.NEARBY_SURPRISE,
            Measure.NEARBY_SURPRISE_STANDING);

    /** A pair is set against the mean of this many of the name's best well-attested, name-like candidates. */
    private static final int PEERS = 8;

    private static final int PEER_DOCUMENTS = 10;
    private static final double PEER_NAME_LIKENESS = -0.5;
    private static final double LIMIT = 6;

    private Standings() {}

    static void addTo(List<Pair> pairs) {
        STANDINGS.forEach((measure, standing) -> {
            Map<Integer, Scale> scales = scales(pairs, measure);
            for (Pair pair : pairs) {
                Scale scale = scales.get(pair.name());
                double distance = scale == null ? 0 : (pair.sheet().get(measure) - scale.top) / scale.deviation;
                pair.sheet().set(standing, Math.max(-LIMIT, Math.min(LIMIT, distance)));
            }
        });
    }

    private record Scale(double top, double deviation) {}

    private static Map<Integer, Scale> scales(List<Pair> pairs, Measure measure) {
        Map<Integer, DoubleArrayList> peers = new HashMap<>();
        for (Pair pair : pairs) {
            if (pair.term().documents() >= PEER_DOCUMENTS
                    && pair.sheet().get(Measure.NAME_LIKE) > PEER_NAME_LIKENESS
                    && pair.sheet().get(Measure.WRAPS) == 0) {
                peers.computeIfAbsent(pair.name(), name -> new DoubleArrayList())
                        .add(pair.sheet().get(measure));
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
