package org.bieming.cli.review;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bieming.builder.folder.LiveAliases;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.folder.Ruling;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.review.Gains;
import org.bieming.builder.review.Item;

/**
 * The folder at one moment. Everything that one answer says comes from one of these.
 *
 * @param revision differs whenever the build, the rules or the verdicts do
 * @param written the verdicts as decisions.tsv has them
 * @param applied the verdicts that the folder's lexicon follows
 * @param items every pair, the most rewarding first
 * @param live the accepted pairs
 */
record Snapshot(
        String revision,
        Edition edition,
        List<Verdict> written,
        Ruling ruling,
        Map<PairKey, Verdict> applied,
        Gains gains,
        List<Item> items,
        LiveAliases live) {

    Choice choiceOn(PairKey pair) {
        return Choice.of(ruling.verdicts().get(pair));
    }

    boolean isSynonym(PairKey pair) {
        return edition.synonyms().pairs().contains(pair);
    }

    /** The pairs whose verdict the folder's lexicon does not yet follow. */
    List<PairKey> unapplied() {
        return Stream.concat(ruling.verdicts().keySet().stream(), applied.keySet().stream())
                .distinct()
                .filter(pair -> !choiceOn(pair).equals(Choice.of(applied.get(pair))))
                .toList();
    }

    /** The other products for which the pair's term is live. */
    List<Candidate> otherOwners(PairKey pair) {
        return live.owning(pair.alias()).stream()
                .filter(owner -> !owner.equals(pair) && !isSynonym(owner) && !isSynonym(pair))
                .map(live.pairs()::get)
                .toList();
    }
}
