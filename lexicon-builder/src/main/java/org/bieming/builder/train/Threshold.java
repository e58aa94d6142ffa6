package org.bieming.builder.train;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.term.IndexedText;
import org.bieming.builder.mine.score.Round;
import org.bieming.builder.mine.score.Scored;
import org.bieming.builder.mine.signal.Pair;
import org.bieming.builder.train.eval.AnswerKey;
import org.bieming.builder.train.eval.AnswerKey.Label;

/**
 * Sets the score from which a pair is accepted, by sets that were each mined by a scorer that never saw them: the one
 * that wins the most reviews for those it wrongly adds, among those at which enough pairs are right.
 */
final class Threshold {
    /** A wrong hit costs a search as much as this many right ones gain it. */
    private static final double COST_OF_WRONG = 2;

    /** The least mean share of the accepted pairs that the keys must list as aliases. */
    private static final double PRECISION = 0.92;

    /** However well the sets do, a pair that is less likely than this is no safe bet. */
    private static final int LOWEST_PERCENT = 50;

    /** Above this, most of what the keys call wrong is a true typo that they lack. */
    private static final int HIGHEST_PERCENT = 80;

    /** A set, and the last round of mining it. */
    record Mined(LabelledSet set, Round round) {
        private Map<Label, List<Pair>> accepted(double threshold) {
            return round.pairs().stream()
                    .filter(scored -> scored.isAccepted(threshold))
                    .map(Scored::pair)
                    .collect(Collectors.groupingBy(
                            pair -> set.key().label(nameOf(pair), pair.term().spelling())));
        }

        private String nameOf(Pair pair) {
            return set.crawl().names().get(pair.name());
        }

        private double precision(double threshold) {
            Map<Label, List<Pair>> accepted = accepted(threshold);
            accepted.remove(Label.NEUTRAL);
            int all = accepted.values().stream().mapToInt(List::size).sum();
            return all == 0
                    ? 1
                    : (double) accepted.getOrDefault(Label.ALIAS, List.of()).size() / all;
        }

        /** The mean over names of the part won of what there is to win, less the cost of the part of its hits that is wrong. */
        private double benefit(double threshold) {
            List<String> names = set.crawl().names();
            IndexedText text = set.crawl().text();
            Map<String, Integer> toWin = set.key().entries().stream()
                    .filter(entry -> entry.label() == Label.ALIAS)
                    .collect(Collectors.groupingBy(
                            AnswerKey.Entry::name, Collectors.summingInt(AnswerKey.Entry::documents)));
            double benefit = 0;
            for (Map.Entry<Label, List<Pair>> labelled : accepted(threshold).entrySet()) {
                for (Pair pair : labelled.getValue()) {
                    double added = pair.term().documents();
                    double winnable = Math.max(added, toWin.getOrDefault(nameOf(pair), 0));
                    benefit += switch (labelled.getKey()) {
                        case ALIAS -> added / winnable;
                        case NEUTRAL -> 0;
                        case RIVAL, UNLISTED ->
                            -COST_OF_WRONG
                                    * added
                                    / (winnable
                                            + text.documentsOf(
                                                    text.nameMentions().get(pair.name())));
                    };
                }
            }
            return benefit / names.size();
        }
    }

    private Threshold() {}

    static double of(List<Mined> sets) {
        return IntStream.rangeClosed(LOWEST_PERCENT, HIGHEST_PERCENT)
                .mapToObj(percent -> percent / 100.0)
                .filter(threshold -> mean(sets, set -> set.precision(threshold)) >= PRECISION)
                .max(Comparator.comparingDouble(threshold -> mean(sets, set -> set.benefit(threshold))))
                .orElse(HIGHEST_PERCENT / 100.0);
    }

    private static double mean(List<Mined> sets, ToDoubleFunction<Mined> figure) {
        return sets.stream().mapToDouble(figure).average().orElseThrow();
    }
}
