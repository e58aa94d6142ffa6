package org.bieming.builder.mine.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.form.Respellings;
import org.bieming.builder.mine.signal.Measure;
import org.bieming.builder.mine.signal.Pair;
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

    /** The name with a number word in digits is the name, however differently formal and casual writers use the two. */
    private static final double NAME_IN_DIGITS = 50;

    /** Scores the pairs. A term means at most one of the names, so those that it fits compete for it. */
    public static Round score(Signals signals, List<Pair> pairs, Model model, Verdicts verdicts, Workers workers) {
        double[] alone = new double[pairs.size()];
        double[] odds = new double[pairs.size()];
        boolean[] conflicts = new boolean[pairs.size()];
        workers.forEach(pairs.size(), i -> {
            Pair pair = pairs.get(i);
            alone[i] = Math.min(0.9999, model.probability(pair.sheet().select(model.measures())));
            conflicts[i] = pair.sheet().get(Measure.CONFLICT) > 0;
            odds[i] = conflicts[i]
                    ? 0
                    : verdicts.oddsFactor(pair, signals.anchors())
                            * priorFactor(pair, signals.anchors())
                            * alone[i]
                            / (1 - alone[i]);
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

    /** What is known of all names, but comes up too seldom in labelled sets for the model to learn it. */
    private static double priorFactor(Pair pair, Anchors anchors) {
        Anchor name = anchors.of(pair.name()).get(0);
        if (Respellings.isInDigits(name.spelling(), name.written(), pair.term().key())) {
            return NAME_IN_DIGITS;
        }
        return pair.sheet().get(Measure.HOLDS_OTHER) > 0 ? HOLDS_OTHER_NAME : 1;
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
