package org.bieming.builder.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bieming.builder.folder.LiveAliases;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.folder.RuledPair;
import org.bieming.builder.folder.RuledPair.Origin;
import org.bieming.builder.folder.Ruling;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.vectors.space.Space;
import org.bieming.product.NameReading;

/**
 * The pairs of one build, ready to be ordered under any verdicts. A verdict corrects the miner in three ways: through the
 * {@link ScoreCorrection} of all verdicts, through each {@link Resemblance} to the name's other candidates, and by settling its term for
 * other names. It belongs to one thread.
 */
public final class ReviewQueue {
    /** Older verdicts have mostly reached the scores through a build. The bound keeps each reordering quick. */
    private static final int RECENT = 500;

    /** The score of a variant that the miner did not list, before its clues. */
    private static final double UNLISTED_VARIANT = 0.02;

    /** What one verdict says of another pair of its name. */
    private record Echo(PairKey pair, RuledPair listing, Set<Resemblance> clues) {}

    /** An undecided pair, with what the score correction knows it by. */
    private record Known(RuledPair listing, int[] traits) {}

    private final Ruling ruling;
    private final Resemblances resemblances;
    private final Map<PairKey, Known> known = new LinkedHashMap<>();
    private final Map<String, List<PairKey>> byName = new HashMap<>();
    private final Map<String, List<PairKey>> byAlias = new HashMap<>();
    private final Map<String, Integer> traitIds = new HashMap<>();
    private final Map<Verdict, List<Echo>> echoes = new HashMap<>();

    public ReviewQueue(Ruling ruling, Space space) {
        this.ruling = ruling;
        this.resemblances = new Resemblances(space);
        ruling.undecided().forEach((pair, listing) -> {
            known.put(
                    pair, new Known(listing, traitsOf(pair, listing.candidate().evidence())));
            byName.computeIfAbsent(pair.name(), name -> new ArrayList<>()).add(pair);
            byAlias.computeIfAbsent(pair.alias(), alias -> new ArrayList<>(1)).add(pair);
        });
    }

    private int[] traitsOf(PairKey pair, Evidence evidence) {
        String alias = pair.alias();
        List<String> traits = new ArrayList<>(List.of(
                "any",
                "name " + pair.name(),
                "begins " + alias.charAt(0),
                "ends " + alias.charAt(alias.length() - 1),
                (alias.charAt(0) < 0x80 ? "letters " : "characters ") + Math.min(alias.length(), 5),
                "rarity " + Integer.numberOfLeadingZeros(evidence.documents()) / 2));
        traits.addAll(evidence.reasonsFor());
        traits.addAll(evidence.reasonsAgainst());
        return traits.stream()
                .mapToInt(trait -> traitIds.computeIfAbsent(trait, key -> traitIds.size()))
                .toArray();
    }

    /** Every pair, and the variants of accepted aliases that the miner did not list, the most rewarding first. */
    public List<Item> under(List<Verdict> verdicts, Gains gains) {
        Ruling decided = ruling.under(verdicts);
        List<Verdict> recent = decided.verdicts().values().stream()
                .skip(Math.max(0, decided.verdicts().size() - RECENT))
                .toList();
        ScoreCorrection correction = learn(recent);
        Map<PairKey, RuledPair> touched = new LinkedHashMap<>(decided.decided());
        Map<PairKey, VerdictInfluence> influences = new HashMap<>();
        for (Verdict verdict : recent) {
            for (Echo echo : echoes.computeIfAbsent(verdict, this::echoesOf)) {
                touched.putIfAbsent(echo.pair, echo.listing);
                influences
                        .computeIfAbsent(echo.pair, pair -> new VerdictInfluence())
                        .resembles(verdict, echo.clues);
            }
        }
        decided.verdicts().forEach((pair, verdict) -> {
            if (verdict.decision() == Decision.ACCEPT) {
                byAlias.getOrDefault(pair.alias(), List.of()).forEach(other -> influences
                        .computeIfAbsent(other, key -> new VerdictInfluence())
                        .isTakenBy(verdict.name()));
            }
        });
        Scoring scoring = new Scoring(gains, decided.live(gains.coverage()), influences);
        List<Item> items = new ArrayList<>(known.size() + touched.size());
        known.forEach((pair, base) -> {
            RuledPair listing = touched.remove(pair);
            items.add(scoring.item(pair, listing == null ? base.listing : listing, correction.of(base.traits)));
        });
        touched.forEach((pair, listing) -> items.add(scoring.item(pair, listing, 0)));
        items.sort(Comparator.comparingDouble(Item::priority).reversed());
        return items;
    }

    private record Scoring(Gains gains, LiveAliases live, Map<PairKey, VerdictInfluence> influences) {
        Item item(PairKey pair, RuledPair listing, double correction) {
            Candidate candidate = listing.candidate();
            Long gain = gains.of(pair, candidate, live.of(pair.name()));
            if (candidate.status() != Status.PENDING) {
                return new Item(pair, listing, candidate.score(), gain, List.of());
            }
            VerdictInfluence influence = influences.get(pair);
            double logOdds = ScoreCorrection.logOdds(candidate.score())
                    + correction
                    + (influence == null ? 0 : influence.logOdds());
            return new Item(
                    pair, listing, Model.sigmoid(logOdds), gain, influence == null ? List.of() : influence.hints());
        }
    }

    private ScoreCorrection learn(List<Verdict> verdicts) {
        List<ScoreCorrection.Example> examples = new ArrayList<>();
        for (Verdict verdict : verdicts) {
            Known pair = known.get(PairKey.of(verdict));
            if (pair != null && pair.listing.origin() == Origin.MINED) {
                examples.add(new ScoreCorrection.Example(
                        pair.traits,
                        ScoreCorrection.logOdds(pair.listing.candidate().score()),
                        verdict.decision() == Decision.ACCEPT));
            }
        }
        return new ScoreCorrection(examples, traitIds.size());
    }

    private List<Echo> echoesOf(Verdict verdict) {
        PairKey judged = PairKey.of(verdict);
        String name = ruling.names().getOrDefault(judged.name(), verdict.name());
        Map<PairKey, RuledPair> others = new LinkedHashMap<>();
        byName.getOrDefault(judged.name(), List.of())
                .forEach(pair -> others.put(pair, ruling.undecided().get(pair)));
        if (verdict.decision() == Decision.ACCEPT && ruling.names().containsKey(judged.name())) {
            for (String variant : resemblances.variantsOf(verdict.alias())) {
                PairKey pair = PairKey.of(name, variant);
                if (pair.isMeaningful()
                        && !ruling.names().containsKey(pair.alias())
                        && !NameReading.of(name).conflictsWith(variant)) {
                    others.putIfAbsent(
                            pair,
                            new RuledPair(
                                    new Candidate(name, variant, UNLISTED_VARIANT, Status.PENDING, Evidence.NONE),
                                    Origin.MINED,
                                    false));
                }
            }
        }
        others.remove(judged);
        List<Echo> found = new ArrayList<>();
        others.forEach((pair, listing) -> found.add(new Echo(
                pair,
                listing,
                resemblances.between(name, verdict.alias(), listing.candidate().alias()))));
        return found.stream().filter(echo -> !echo.clues.isEmpty()).toList();
    }
}
