package org.bieming.builder.mine.score;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.propose.Proposals;
import org.bieming.builder.mine.signal.Contenders;
import org.bieming.builder.mine.signal.Descriptions;
import org.bieming.builder.mine.signal.Pair;
import org.bieming.builder.mine.signal.Signals;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;

/**
 * Proposes, measures and scores in rounds. The likely aliases of one round are anchors in the next, where they bring up
 * their own variants and add their contexts to the name's. Each must earn its place again, so no error is inherited.
 * In a large catalogue, a name is measured again only if its anchors have changed.
 */
public final class Miner {
    public static final int ROUNDS = 3;

    private static final double ANCHOR_SCORE = 0.55;

    private Miner() {}

    /** The last round. */
    public static Round mine(
            PreparedCrawl crawl,
            Proposals proposals,
            Model model,
            Verdicts verdicts,
            Workers workers,
            Progress.Stage stage) {
        Descriptions descriptions = new Descriptions(crawl);
        Scorer scorer = new Scorer(model);
        List<Anchors.Alias> found = List.of();
        List<Scored> earlier = List.of();
        IntPredicate renewed = name -> true;
        for (int number = 1; ; number++) {
            Anchors anchors = new Anchors(
                    crawl,
                    Stream.concat(verdicts.accepted().stream(), found.stream()).toList());
            Signals signals = new Signals(crawl, descriptions, anchors, workers);
            List<Anchor> asked = anchorsOf(renewed, anchors);
            List<Pair> pairs = signals.measure(proposals.of(asked, workers), renewed);
            Round round = Round.score(signals, pairs, earlier, renewed, scorer, verdicts, workers);
            stage.advance(1);
            Set<Anchors.Alias> next = new LinkedHashSet<>(round.aliases(ANCHOR_SCORE));
            if (number == ROUNDS || next.equals(Set.copyOf(found))) {
                stage.advance(ROUNDS - number);
                return round;
            }
            earlier = round.pairs();
            if (anchors.nameCount() > Contenders.FEW_NAMES) {
                renewed = namesThatDiffer(Set.copyOf(found), next)::get;
            }
            found = Stream.concat(found.stream().filter(next::contains), next.stream())
                    .distinct()
                    .toList();
        }
    }

    private static List<Anchor> anchorsOf(IntPredicate names, Anchors anchors) {
        return anchors.all().stream()
                .filter(anchor -> names.test(anchor.name()))
                .toList();
    }

    private static BitSet namesThatDiffer(Set<Anchors.Alias> before, Set<Anchors.Alias> after) {
        BitSet names = new BitSet();
        Stream.concat(before.stream(), after.stream())
                .filter(alias -> before.contains(alias) != after.contains(alias))
                .forEach(alias -> names.set(alias.name()));
        return names;
    }
}
