package org.bieming.builder.review;

import java.util.List;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.folder.RuledPair;
import org.bieming.builder.mine.findings.Candidate;
import org.jspecify.annotations.Nullable;

/**
 * A pair in the queue.
 *
 * @param probability the miner's score, corrected by the verdicts so far
 * @param gain the reviews that it alone wins, under its guard; null if they were not counted
 * @param hints the verdicts that moved it
 */
public record Item(PairKey pair, RuledPair listing, double probability, @Nullable Long gain, List<Hint> hints) {
    /** Stands in for the gain of a pair that the build never counted. */
    private static final int MODEST_GAIN = 8;

    /** What a verdict on another pair says of this one. */
    public record Hint(Kind kind, String term) {
        /** How the term stands to this pair. */
        public enum Kind {
            /** An accepted alias of the name, which this one resembles. */
            LIKE_ACCEPTED,
            /** A rejected candidate of the name, which this one resembles. */
            LIKE_REJECTED,
            /** Another name, under which this alias was accepted. */
            TAKEN
        }
    }

    public Candidate candidate() {
        return listing.candidate();
    }

    /** What a verdict is likely to win. Without the root, long shots at common words would bury the likely aliases. */
    public double priority() {
        long estimate = candidate().evidence().documents() == 0
                ? MODEST_GAIN
                : candidate().gain();
        return probability * Math.sqrt(1.0 + (gain == null ? estimate : gain));
    }
}
