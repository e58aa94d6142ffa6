package org.bieming.builder.mine.score;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.propose.Proposals;
import org.bieming.builder.mine.signal.Descriptions;
import org.bieming.builder.mine.signal.Signals;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;

/**
 * Proposes, measures and scores in rounds. The likely aliases of one round are anchors in the next, where they bring up
 * their own variants and add their contexts to the name's. Each must earn its place again, so no error is inherited.
 */
public final class Miner {
    public static final int ROUNDS = 3;

    private static final double ANCHOR_SCORE = 0.55;

    private Miner() {}

    /** The last round. */
    public static Round mine(
            PreparedCrawl study,
            Proposals proposals,
            Model model,
            Verdicts verdicts,
            Workers workers,
            Progress.Stage stage) {
        Descriptions descriptions = new Descriptions(study);
        List<Anchors.Alias> found = List.of();
        List<Scored> earlier = List.of();
        for (int number = 1; ; number++) {
            Anchors anchors = new Anchors(
                    study,
                    Stream.concat(verdicts.accepted().stream(), found.stream()).toList());
            Signals signals = new Signals(study, descriptions, anchors, workers);
            Round round = Round.score(
                    signals, signals.measure(proposals.of(anchors, workers)), earlier, model, verdicts, workers);
            stage.advance(1);
            Set<Anchors.Alias> next = new LinkedHashSet<>(round.aliases(ANCHOR_SCORE));
            if (number == ROUNDS || next.equals(Set.copyOf(found))) {
                stage.advance(ROUNDS - number);
                return round;
            }
            earlier = round.pairs();
            found = Stream.concat(found.stream().filter(next::contains), next.stream())
                    .distinct()
                    .toList();
        }
    }
}
