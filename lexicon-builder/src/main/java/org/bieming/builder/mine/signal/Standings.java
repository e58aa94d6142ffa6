package org.bieming.builder.mine.signal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Adds to each pair how it stands among the name's other candidates. The things that go with a name (its maker, its
 * sequel) all fit it well, and an alias should fit as well as the best of them.
 */
final class Standings {
    /** A pair is set against the mean of this many of the name's best well-attested, name-like candidates. */
    private static final int PEERS = 8;

    private static final int LEAST_PEERS = 3;
    private static final int PEER_DOCUMENTS = 10;
    private static final double PEER_NAME_LIKENESS = -0.5;
    private static final double LIMIT = 6;

    private Standings() {}

    static void addTo(List<Pair> pairs) {
        for (List<Pair> ofName :
                pairs.stream().collect(Collectors.groupingBy(Pair::name)).values()) {
            List<Sheet> peers =
                    ofName.stream().filter(Standings::isPeer).map(Pair::sheet).toList();
            if (peers.size() >= LEAST_PEERS) {
                Arrays.stream(Fit.values()).forEach(fit -> add(fit, peers, ofName));
            }
        }
    }

    private static boolean isPeer(Pair pair) {
        return pair.term().documents() >= PEER_DOCUMENTS
                && pair.sheet().get(Measure.NAME_LIKE) > PEER_NAME_LIKENESS
                && !pair.sheet().holds(Measure.WRAPS);
    }

    private static void add(Fit fit, List<Sheet> peers, List<Pair> ofName) {
        double[] fits =
                peers.stream().mapToDouble(peer -> peer.get(fit.plain)).sorted().toArray();
        double mean = Arrays.stream(fits).average().orElseThrow();
        double variance = Arrays.stream(fits)
                .map(value -> (value - mean) * (value - mean))
                .average()
                .orElseThrow();
        double top = Arrays.stream(fits)
                .skip(Math.max(0, fits.length - PEERS))
                .average()
                .orElseThrow();
        for (Pair pair : ofName) {
            double standing = (pair.sheet().get(fit.plain) - top) / (Math.sqrt(variance) + 1e-3);
            pair.sheet().set(fit.standing, Math.max(-LIMIT, Math.min(LIMIT, standing)));
        }
    }
}
