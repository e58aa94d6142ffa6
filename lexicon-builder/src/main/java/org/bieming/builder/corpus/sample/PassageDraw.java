package org.bieming.builder.corpus.sample;

import it.unimi.dsi.fastutil.ints.IntSet;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.bieming.builder.corpus.pass.Pass;
import org.bieming.builder.input.crawl.Documents;

/**
 * The last pass: the passages that a quota asks for, and then the others in the order of their weighted lots, until the
 * bound is reached. Most of the sample is thus even within a subject, which matters because a miner compares frequencies.
 * Of documents on other subjects, it takes only what the names' quota asks for, even if the bound would allow more.
 */
record PassageDraw(SampledTerms terms, Quota names, Quota words, Pertinence pertinence, long bound, long seed)
        implements Pass<PassageDraw.Drawn> {
    /** The parts of the bound that the two quotas may add to an even sample. */
    private static final double NAME_SHARE = 0.25;

    private static final double WORD_SHARE = 0.25;

    private static final int WORD_CAP = 10 * Passage.LENGTH;

    /** A word in fewer than about three passages could not be accepted anyway. */
    private static final int LEAST_WORD_CONTEXT = 3 * Passage.LENGTH;

    static PassageDraw of(SampledTerms terms, NameCount.Counts names, WordCount.Counts counts, long bound, long seed) {
        double rate = (double) bound / counts.total();
        double leastRate = rate * (1 - NAME_SHARE - WORD_SHARE);
        return new PassageDraw(
                terms,
                Quota.forAll(names.passages(), leastRate, (long) (bound * NAME_SHARE)),
                Quota.forCommonest(
                        Arrays.copyOf(counts.context(), SampledTerms.UNLISTED_SLOTS),
                        WORD_CAP,
                        LEAST_WORD_CONTEXT,
                        leastRate,
                        (long) (bound * WORD_SHARE)),
                Pertinence.of(counts),
                bound,
                seed);
    }

    @Override
    public Drawn over(Documents part) {
        SampledTerms.Reader reader = terms.reader();
        Drawn drawn = new Drawn(bound);
        part.forEach(document -> {
            List<Passage> passages = Passage.of(document);
            List<IntSet> slots = passages.stream().map(reader::words).toList();
            double weight = pertinence.weight(slots);
            for (Passage passage : passages) {
                double lot = passage.lot(seed);
                double chance = Math.max(
                        names.chance(reader.names(passage)), weight > 0 ? words.chance(slots.get(passage.index())) : 0);
                if (lot < chance || weight > 0) {
                    drawn.add(new Ranked(lot < chance ? lot / chance - 1 : lot / weight, passage));
                }
            }
        });
        return drawn.trim();
    }

    @Override
    public Drawn merge(Drawn one, Drawn other) {
        other.passages.forEach(one::add);
        return one;
    }

    private record Ranked(double rank, Passage passage) implements Serializable {
        static final Comparator<Ranked> ORDER = Comparator.comparingDouble(Ranked::rank)
                .thenComparingLong(ranked -> ranked.passage.document())
                .thenComparingInt(ranked -> ranked.passage.index());
    }

    /** The best-ranked passages so far. They never cost much more than the bound. */
    static final class Drawn implements Serializable {
        private static final long serialVersionUID = 1;

        private final long bound;
        private final List<Ranked> passages = new ArrayList<>();
        private long cost;

        /** No passage of a worse rank can be needed to fill the bound. */
        private double lastRank = Double.POSITIVE_INFINITY;

        private Drawn(long bound) {
            this.bound = bound;
        }

        private void add(Ranked ranked) {
            if (ranked.rank > lastRank) {
                return;
            }
            passages.add(ranked);
            cost += ranked.passage.cost();
            if (cost > bound * 1.25) {
                trim();
            }
        }

        /** Keeps the passage that crosses the bound. Else a short one of a worse rank could take its place in a merge. */
        private Drawn trim() {
            passages.sort(Ranked.ORDER);
            while (!passages.isEmpty() && cost - last().cost() > bound) {
                cost -= last().cost();
                passages.remove(passages.size() - 1);
            }
            if (cost > bound) {
                lastRank = passages.get(passages.size() - 1).rank;
            }
            return this;
        }

        private Passage last() {
            return passages.get(passages.size() - 1).passage;
        }

        /** Those that fit within the bound. */
        List<Passage> passages() {
            trim();
            return passages.stream()
                    .limit(passages.size() - (cost > bound ? 1L : 0L))
                    .map(Ranked::passage)
                    .toList();
        }
    }
}
