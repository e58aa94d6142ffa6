package org.bieming.builder.mine.guard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.guard.GuardLearner.Learned;
import org.bieming.builder.work.Workers;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/**
 * The step after scoring. A score says whether a term is an alias, and this says where: it leaves a candidate plain,
 * gives it a guard, or sends it back to a reviewer.
 */
public final class Senses {
    private static final int MEASURED_USES = 1000;

    /** A pending pair is measured, so that a reviewer is offered its guard, if it scores and wins this much. */
    private static final double LEAST_PENDING_SCORE = 0.1;

    /** Fewer uses tell nothing, and do little harm. */
    private static final int LEAST_GAIN = 8;

    /** A term that means the name in this share of its uses needs no guard. */
    private static final double PLAIN_SHARE = 0.92;

    /** The least part of what a term with mixed uses adds that must be expected to be right, for it to go live. */
    private static final double LEAST_RIGHT = 0.65;

    /** And what it adds must be likelier right than wrong, when the doubt that it is an alias at all is counted in. */
    private static final double EVEN_ODDS = 0.5;

    /** The same for a bare part, which has no score to vouch for it. */
    private static final double BARE_RIGHT = 0.75;

    /** The model tells the share poorly for a bare part, most of whose uses are dates and amounts. */
    private static final double SUPPOSED_SHARE = 0.45;

    private static final String BARE = "It is the part of the name that reviewers may write alone";
    private static final String SERIES = "It is also written with other numbers than the name's";
    private static final String MIXED = "Many of its uses seem to mean something else";

    /**
     * What the step hands on.
     *
     * @param candidates those given, in their order, and then the {@link BareParts} for which there is a guard to offer
     * @param relations those given, and then the shields found
     */
    public record Settled(List<Candidate> candidates, List<Relation> relations) {}

    private final SureNames sure;
    private final SenseModel model;
    private final Map<String, List<String>> shields;

    private Senses(SureNames sure, SenseModel model, List<Relation> relations) {
        this.sure = sure;
        this.model = model;
        shields = relations.stream()
                .filter(relation -> relation.kind() == Relation.Kind.SHIELD)
                .collect(
                        Collectors.groupingBy(Relation::name, Collectors.mapping(Relation::term, Collectors.toList())));
    }

    /** Shields come first, so that an alias whose other senses they cover stays plain. */
    public static Settled settle(
            PreparedCrawl crawl, List<Candidate> scored, List<Relation> known, SenseModel model, Workers workers) {
        SureNames sure = new SureNames(crawl, scored);
        List<Relation> relations = Stream.concat(known.stream(), ShieldFinder.find(sure, scored, workers).stream())
                .distinct()
                .toList();
        return new Settled(new Senses(sure, model, relations).settle(scored, workers), relations);
    }

    private List<Candidate> settle(List<Candidate> scored, Workers workers) {
        List<Candidate> all = new ArrayList<>(scored);
        for (String name : sure.crawl().names()) {
            BareParts.of(name).stream()
                    .filter(part -> !sure.isScored(name, TermKey.of(part)))
                    .filter(part -> !sure.crawl().text().isName(TermKey.of(part)))
                    .forEach(part -> all.add(new Candidate(name, part, 0, Status.PENDING, Evidence.NONE)));
        }
        @Nullable Candidate[] settled = new Candidate[all.size()];
        workers.forEach(all.size(), i -> settled[i] = i < scored.size() ? settle(all.get(i)) : offer(all.get(i)));
        return Arrays.stream(settled).filter(Objects::nonNull).toList();
    }

    private Candidate settle(Candidate pair) {
        boolean plausible = pair.status() == Status.ACCEPTED || pair.score() >= LEAST_PENDING_SCORE || isBare(pair);
        return pair.status() != Status.REJECTED && plausible && pair.evidence().gain() >= LEAST_GAIN
                ? measured(pair, meter(pair))
                : pair;
    }

    private @Nullable Candidate offer(Candidate part) {
        UseMeter meter = meter(part);
        Candidate settled = measured(part.withEvidence(meter.evidence(BARE)), meter);
        return settled.guard().needsCue() ? settled : null;
    }

    private Candidate measured(Candidate pair, UseMeter meter) {
        Uses uses = meter.measure(MEASURED_USES).orElse(null);
        if (uses == null || uses.documents() < LEAST_GAIN) {
            return pair;
        }
        if (meter.namesTheSeries(uses)) {
            return heldBack(pair, SERIES);
        }
        if (model.share(uses) >= PLAIN_SHARE) {
            return pair;
        }
        return isBare(pair) ? guardedPart(pair, meter, uses) : guarded(pair, meter, uses);
    }

    private Candidate guarded(Candidate pair, UseMeter meter, Uses uses) {
        Learned learned = new GuardLearner(meter, uses, model.probabilities(uses, model.share(uses))).learn();
        Candidate guarded = pair.withSense(learned.sense());
        boolean safe = learned.rightShare() >= LEAST_RIGHT && pair.score() * learned.rightShare() >= EVEN_ODDS;
        return pair.status() == Status.ACCEPTED && !safe
                ? guarded.withStatus(Status.PENDING)
                        .withEvidence(pair.evidence().withReasonAgainst(MIXED))
                : guarded;
    }

    /** It is asked which uses would mean the name if any did, and then whether those are the name's and no other's. */
    private Candidate guardedPart(Candidate part, UseMeter meter, Uses uses) {
        double[] probabilities = model.probabilities(uses, Math.max(SUPPOSED_SHARE, model.share(uses)));
        Learned learned = new GuardLearner(meter, uses, probabilities).learn();
        Candidate guarded = part.withSense(learned.sense());
        if (!guarded.guard().needsCue()) {
            return guarded;
        }
        if (!meter.ownsBare(learned.admitted())) {
            return part;
        }
        return learned.rightShare() >= BARE_RIGHT
                ? guarded.withStatus(Status.ACCEPTED).withScore(learned.rightShare())
                : guarded.withScore(Math.max(part.score(), model.share(uses)));
    }

    private static Candidate heldBack(Candidate pair, String reason) {
        return pair.withStatus(Status.PENDING).withEvidence(pair.evidence().withReasonAgainst(reason));
    }

    private UseMeter meter(Candidate pair) {
        return sure.meter(pair.name(), pair.alias(), shields.getOrDefault(pair.name(), List.of()));
    }

    private boolean isBare(Candidate pair) {
        return sure.isOnlyBarePart(pair.name(), TermKey.of(pair.alias()));
    }
}
