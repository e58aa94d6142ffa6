package org.bieming.builder.review;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.builder.review.Item.Hint;

/** What the verdicts on other pairs say of one pending pair. A clue counts once, however many verdicts give it. */
final class VerdictInfluence {
    /** In log odds: a term is very seldom an alias of two names. */
    private static final double TAKEN = -4;

    private final Set<Resemblance> ofAccepted = EnumSet.noneOf(Resemblance.class);
    private final Set<Resemblance> ofRejected = EnumSet.noneOf(Resemblance.class);
    private final Map<Hint.Kind, Hint> hints = new EnumMap<>(Hint.Kind.class);

    void resembles(Verdict verdict, Set<Resemblance> clues) {
        boolean accepted = verdict.decision() == Decision.ACCEPT;
        (accepted ? ofAccepted : ofRejected).addAll(clues);
        if (weight(clues, accepted) != 0) {
            hint(accepted ? Hint.Kind.LIKE_ACCEPTED : Hint.Kind.LIKE_REJECTED, verdict.alias());
        }
    }

    void isTakenBy(String name) {
        hint(Hint.Kind.TAKEN, name);
    }

    double logOdds() {
        return weight(ofAccepted, true) + weight(ofRejected, false) + (hints.containsKey(Hint.Kind.TAKEN) ? TAKEN : 0);
    }

    /** The latest of each kind. */
    List<Hint> hints() {
        return List.copyOf(hints.values());
    }

    private void hint(Hint.Kind kind, String term) {
        hints.put(kind, new Hint(kind, term));
    }

    private static double weight(Set<Resemblance> clues, boolean accepted) {
        return clues.stream().mapToDouble(clue -> clue.weight(accepted)).sum();
    }
}
