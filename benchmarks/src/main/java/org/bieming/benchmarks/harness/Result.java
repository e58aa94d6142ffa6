package org.bieming.benchmarks.harness;

import static org.bieming.benchmarks.harness.Line.shown;

import java.util.List;

/**
 * Bieming beside a peer.
 *
 * @param ratio above 1 where Bieming does better
 */
public record Result(String work, String peer, String unit, double ours, double theirs, double ratio) implements Line {
    /** A time, a size or another figure of which less is better. */
    public static Result cost(String work, String peer, String unit, double ours, double theirs) {
        return new Result(work, peer, unit, ours, theirs, theirs / ours);
    }

    /** A speed or another figure of which more is better. */
    public static Result rate(String work, String peer, String unit, double ours, double theirs) {
        return new Result(work, peer, unit, ours, theirs, ours / theirs);
    }

    @Override
    public String header() {
        return "| Work | Peer | Unit | Bieming | Peer's | Ratio |\n|---|---|---|--:|--:|--:|";
    }

    @Override
    public List<String> cells() {
        return List.of(work, peer, unit, shown(ours), shown(theirs), shown(ratio));
    }
}
