package org.bieming.builder.mine.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.signal.Measure;
import org.bieming.builder.mine.signal.Pair;
import org.bieming.builder.mine.signal.Sheet;
import org.bieming.builder.mine.signal.Signals;
import org.bieming.builder.work.Workers;

/**
 * The outcome of one round of mining.
 *
 * @param pairs the best first
 */
public record Round(Signals signals, List<Scored> pairs) {
    /** What is left of the odds of a term that holds another name, and so is most likely a list of two. */
    private static final double HOLDS_OTHER_NAME = 0.1;

    /** A name's general part is used just as the name is, and a search for it finds all the others of the kind. */
    private static final double GENERAL_PART = 0.1;

    /**
     * A translation belongs to titles and signatures, and so does a formal name beside the short form that everyone
     * writes. That the two are used differently then says little.
     */
    private static final double OTHER_REGISTER = 8;

    private static final double SURE = 0.9999;

    private record Key(int name, Term term) {
        static Key of(Pair pair) {
            return new Key(pair.name(), pair.term());
        }
    }

    /**
     * Scores the pairs. A term means at most one of the names, so those that it fits compete for it.
     *
     * @param earlier the round before. Each pair keeps half of its log odds, so that one wrong anchor sways it less
     * @param renewed the names that {@code measured} is about. The others keep their earlier pairs
     */
    static Round score(
            Signals signals,
            List<Pair> measured,
            List<Scored> earlier,
            IntPredicate renewed,
            Scorer scorer,
            Verdicts verdicts,
            Workers workers) {
        Map<Key, Double> before = earlier.stream()
                .filter(scored -> renewed.test(scored.pair().name()))
                .collect(Collectors.toMap(scored -> Key.of(scored.pair()), Scored::alone));
        List<Scored> kept = earlier.stream()
                .filter(scored -> !renewed.test(scored.pair().name()))
                .toList();
        List<Pair> pairs = Stream.concat(measured.stream(), kept.stream().map(Scored::pair))
                .toList();
        Coincidence coincidence = new Coincidence(signals);
        double[] alone = new double[pairs.size()];
        double[] odds = new double[pairs.size()];
        boolean[] conflicts = new boolean[pairs.size()];
        workers.forEach(pairs.size(), i -> {
            Pair pair = pairs.get(i);
            double evened = i < measured.size()
                    ? evenedOdds(pair, before, scorer)
                    : odds(kept.get(i - measured.size()).alone());
            alone[i] = evened / (1 + evened);
            conflicts[i] = pair.sheet().holds(Measure.CONFLICT);
            odds[i] = conflicts[i]
                    ? 0
                    : coincidence.discount(
                            pair, verdicts.oddsFactor(pair, signals.anchors()) * priorFactor(pair.sheet()) * evened);
        });
        Map<Term, Double> totals = new HashMap<>();
        for (int i = 0; i < odds.length; i++) {
            totals.merge(pairs.get(i).term(), odds[i], Double::sum);
        }
        List<Scored> scored = new ArrayList<>();
        for (int i = 0; i < odds.length; i++) {
            double total = totals.getOrDefault(pairs.get(i).term(), 0.0);
            scored.add(new Scored(pairs.get(i), odds[i] / (1 + total), alone[i], conflicts[i]));
        }
        scored.sort(Comparator.comparingDouble(Scored::score).reversed());
        return new Round(signals, scored);
    }

    private static double evenedOdds(Pair pair, Map<Key, Double> before, Scorer scorer) {
        double now =
                pair.sheet().holds(Measure.OTHER_NOTATION) ? SURE : Math.min(SURE, scorer.probability(pair.sheet()));
        return Math.sqrt(odds(now) * odds(before.getOrDefault(Key.of(pair), now)));
    }

    private static double odds(double probability) {
        return probability / (1 - probability);
    }

    /** What is known of all names, but comes up too seldom in labelled sets for the model to learn it. */
    private static double priorFactor(Sheet sheet) {
        return (sheet.holds(Measure.HOLDS_OTHER) ? HOLDS_OTHER_NAME : 1)
                * (sheet.holds(Measure.GENERAL_PART) ? GENERAL_PART : 1)
                * (sheet.holds(Measure.SAME_NAME) || sheet.holds(Measure.SHORT_FORM) ? OTHER_REGISTER : 1);
    }

    /** The pairs that reach a score, the best first. */
    public List<Anchors.Alias> aliases(double least) {
        return pairs.stream()
                .takeWhile(scored -> scored.score() >= least)
                .map(scored -> new Anchors.Alias(
                        scored.pair().name(), scored.pair().term().spelling()))
                .toList();
    }
}
