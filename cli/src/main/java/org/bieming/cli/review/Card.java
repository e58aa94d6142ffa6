package org.bieming.cli.review;

import java.util.List;
import java.util.Objects;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.folder.RuledPair;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Sense;
import org.bieming.builder.review.Item;
import org.jspecify.annotations.Nullable;

/**
 * A pair as the page shows it. A gain is the reviews that a search for the name finds through this alias and no other,
 * and is null where nobody has counted.
 *
 * @param guard the one that it is or would be live under
 * @param gain under that guard
 * @param gainOfEveryUse without a guard
 * @param siblings the name's other live aliases
 * @param owners the other products for which the term is live
 */
record Card(
        String name,
        String alias,
        double probability,
        String status,
        String origin,
        Choice choice,
        boolean fresh,
        boolean synonym,
        String guard,
        @Nullable Long gain,
        @Nullable Long gainOfEveryUse,
        @Nullable OneSense sense,
        List<String> reasonsFor,
        List<String> reasonsAgainst,
        List<Item.Hint> hints,
        List<String> siblings,
        List<String> owners,
        List<List<String>> examples,
        List<List<String>> nameExamples) {

    private static final int MOST_SIBLINGS = 8;

    /** The uses of an ambiguous term that a guard keeps, and those that it drops. */
    record OneSense(String guard, @Nullable Long gain, List<List<String>> kept, List<List<String>> dropped) {}

    static Card of(Item item, Snapshot now) {
        PairKey pair = item.pair();
        Candidate candidate = item.candidate();
        Evidence evidence = candidate.evidence();
        List<Candidate> live = now.live().of(pair.name());
        Sense sense = senseOf(item, now);
        return new Card(
                candidate.name(),
                candidate.alias(),
                item.probability(),
                Tsv.word(candidate.status()),
                Tsv.word(item.listing().origin()),
                now.choiceOn(pair),
                now.edition().fresh().contains(pair),
                now.isSynonym(pair),
                candidate.guard().toString(),
                item.gain(),
                now.gains().of(pair, candidate.withSense(Sense.ANY), live),
                sense.guard().isNone()
                        ? null
                        : new OneSense(
                                sense.guard().toString(),
                                now.gains().of(pair, candidate.withSense(sense), live),
                                Excerpt.marking(candidate.alias(), sense.kept()),
                                Excerpt.marking(candidate.alias(), sense.dropped())),
                evidence.reasonsFor(),
                evidence.reasonsAgainst(),
                item.hints(),
                live.stream()
                        .map(Candidate::alias)
                        .filter(alias -> !alias.equals(candidate.alias()))
                        .limit(MOST_SIBLINGS)
                        .toList(),
                now.otherOwners(pair).stream().map(Candidate::name).toList(),
                Excerpt.marking(candidate.alias(), evidence.examples()),
                Excerpt.marking(now.edition().map().writtenName(candidate.name()), evidence.nameExamples()));
    }

    /** The pair's own, or else the miner's, which stays on offer after every use has been accepted. */
    static Sense senseOf(Item item, Snapshot now) {
        RuledPair mined = Objects.requireNonNullElse(now.ruling().undecided().get(item.pair()), item.listing());
        return (item.candidate().guard().isNone() ? mined : item.listing())
                .candidate()
                .sense();
    }
}
