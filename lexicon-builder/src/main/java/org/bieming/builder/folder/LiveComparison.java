package org.bieming.builder.folder;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.bieming.BadInputException;
import org.bieming.builder.folder.Change.Kind;
import org.bieming.builder.folder.RuledPair.Origin;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Candidate;

/**
 * What searches gain and lose from one lexicon to the next.
 *
 * @param ruling that of the later one
 */
record LiveComparison(LiveAliases before, LiveAliases after, Ruling ruling) {
    /** A build is refused if it loses more than this part of the reviews that aliases win, and at least so many. */
    private static final double LARGE_PART = 1 / 3.0;

    private static final int FEWEST_REFUSED = 10;
    private static final int EXAMPLES = 5;
    private static final double NOTABLE_SCORE = 0.05;

    List<Change> changes() {
        List<Change> changes = new ArrayList<>();
        losses().forEach((pair, lost) -> changes.add(change(Kind.DROPPED, pair, -lost, whyDropped(pair))));
        after.shares(isKept().negate(), after.coverage(), before::termsFor)
                .forEach((pair, won) -> changes.add(change(Kind.ADDED, pair, won, why(pair))));
        addChanged(changes);
        changes.sort(Comparator.comparing(Change::kind)
                .thenComparingLong(change -> -Math.abs(change.reviews()))
                .thenComparing(Change::name)
                .thenComparing(Change::alias));
        return changes;
    }

    /** It is judged in the earlier crawl, since in a wrong one nothing is left to lose. What the user rejected is no loss. */
    void refuseLargeLoss(String folder) {
        Predicate<PairKey> wanted = pair -> {
            RuledPair entry = ruling.entry(pair);
            return entry == null || entry.isAccepted() || entry.origin() != Origin.DECISION;
        };
        long won = sum(before.shares(wanted, before.coverage(), name -> Set.of()));
        Map<PairKey, Long> losses = before.shares(wanted.and(isKept().negate()), before.coverage(), after::termsFor);
        long lost = sum(losses);
        if (lost >= FEWEST_REFUSED && lost > LARGE_PART * won) {
            String worst = losses.entrySet().stream()
                    .sorted(Map.Entry.<PairKey, Long>comparingByValue().reversed())
                    .limit(EXAMPLES)
                    .map(loss -> "  " + change(Kind.DROPPED, loss.getKey(), -loss.getValue(), whyDropped(loss.getKey()))
                            + "\n")
                    .collect(Collectors.joining());
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "this build would lose %,d of the %,d reviews that the live aliases win, so %s was left as it was. Most"
                            + " are lost with:\n%sCheck the crawls and --catalog. If the loss is meant, give --force.",
                    lost,
                    won,
                    folder,
                    worst));
        }
    }

    /** An alias that the later crawl lacks is counted in the earlier, whose reviews are likely to be in the index still. */
    private Map<PairKey, Long> losses() {
        Predicate<PairKey> dropped = isKept().negate();
        Predicate<PairKey> inLater = after.coverage()::finds;
        Map<PairKey, Long> losses = new HashMap<>(before.shares(dropped, before.coverage(), after::termsFor));
        losses.putAll(before.shares(dropped.and(inLater), after.coverage(), after::termsFor));
        return losses;
    }

    private void addChanged(List<Change> changes) {
        Map<PairKey, Long> wonBefore = after.shares(isKept(), before.coverage(), name -> Set.of());
        after.shares(isKept(), after.coverage(), name -> Set.of()).forEach((pair, won) -> {
            Candidate then = Objects.requireNonNull(before.pairs().get(pair));
            Candidate now = Objects.requireNonNull(after.pairs().get(pair));
            long growth =
                    before.coverage().counts(pair.name()) && after.coverage().counts(pair.name())
                            ? won - wonBefore.getOrDefault(pair, 0L)
                            : 0;
            if (!now.guard().equals(then.guard())) {
                List<Candidate> others = after.of(pair.name());
                long gain =
                        after.coverage().gain(now, others) - after.coverage().gain(then, others);
                changes.add(change(
                        Kind.CHANGED,
                        pair,
                        gain,
                        now.guard().isNone() ? "no longer guarded" : "guard: " + now.guard()));
            } else if (growth != 0 || Math.abs(now.score() - then.score()) >= NOTABLE_SCORE) {
                String scores = String.format(Locale.ROOT, "score %.2f, was %.2f", now.score(), then.score());
                changes.add(change(Kind.CHANGED, pair, growth, scores));
            }
        });
    }

    private Predicate<PairKey> isKept() {
        return pair -> before.pairs().containsKey(pair) && after.pairs().containsKey(pair);
    }

    private Change change(Kind kind, PairKey pair, long reviews, String why) {
        Candidate candidate = Objects.requireNonNull(
                (kind == Kind.DROPPED ? before : after).pairs().get(pair));
        return new Change(kind, candidate.name(), candidate.alias(), Math.toIntExact(reviews), why);
    }

    private String whyDropped(PairKey pair) {
        return why(pair)
                + after.owning(pair.alias()).stream()
                        .findFirst()
                        .map(other -> "; live under " + ruling.names().get(other.name()))
                        .orElse("");
    }

    private String why(PairKey pair) {
        RuledPair entry = ruling.entry(pair);
        if (entry == null) {
            return ruling.names().containsKey(pair.name())
                    ? "no longer in the crawls, rules or decisions"
                    : "no longer a name";
        }
        Candidate candidate = entry.candidate();
        return switch (entry.origin()) {
            case MINED ->
                String.format(Locale.ROOT, "%s at score %.2f", Tsv.word(candidate.status()), candidate.score());
            case RULE, EDIT -> "your rule";
            case DECISION -> "your decision";
        };
    }

    private static long sum(Map<PairKey, Long> shares) {
        return shares.values().stream().mapToLong(Long::longValue).sum();
    }
}
