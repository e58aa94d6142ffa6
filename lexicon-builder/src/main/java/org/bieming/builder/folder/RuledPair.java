package org.bieming.builder.folder;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.bieming.builder.input.rule.Rule;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Sense;
import org.bieming.builder.mine.findings.Status;
import org.bieming.lexicon.Guard;
import org.bieming.text.TermKey;

/**
 * A pair as it stands after the user's rules and verdicts: one row of {@code candidates.tsv}.
 *
 * @param oneWay whether the name finds the alias but not the reverse
 */
public record RuledPair(Candidate candidate, Origin origin, boolean oneWay) {
    /** Who settled the pair's status. Each outranks those before it. */
    public enum Origin {
        MINED,
        /** The file given as {@code --synonyms}. */
        RULE,
        /** Added to the folder's own {@code synonyms.txt} by hand. */
        EDIT,
        DECISION
    }

    public boolean isAccepted() {
        return candidate.status() == Status.ACCEPTED;
    }

    RuledPair with(Status status, double score, Origin settledBy) {
        return new RuledPair(candidate.withStatus(status).withScore(score), settledBy, oneWay);
    }

    /** The pair as the user accepts it: under their guard, or none, whatever the miner's was. */
    RuledPair accepted(Origin settledBy, Guard guard, boolean onlyOneWay) {
        Candidate guarded = guard.equals(candidate.guard()) ? candidate : candidate.withSense(Sense.of(guard));
        return new RuledPair(guarded, settledBy, onlyOneWay).with(Status.ACCEPTED, 1, settledBy);
    }

    /** Whether each of the two finds every use of the other. */
    boolean isEquivalence() {
        return isAccepted() && !oneWay && candidate.guard().isNone();
    }

    /** The pairs that rules assert. In a group of equivalents, the name is the first that the catalogue lists. */
    static List<RuledPair> of(List<Rule> rules, Collection<String> names, Origin origin) {
        Set<String> listed = names.stream().map(TermKey::of).collect(Collectors.toSet());
        List<RuledPair> entries = new ArrayList<>();
        for (Rule rule : rules) {
            boolean oneWay = !rule.targets().isEmpty();
            List<String> heads = oneWay
                    ? rule.terms()
                    : List.of(rule.terms().stream()
                            .filter(term -> listed.contains(TermKey.of(term)))
                            .findFirst()
                            .orElse(rule.terms().get(0)));
            for (String name : heads) {
                for (String alias : oneWay ? rule.targets() : rule.terms()) {
                    entries.add(new RuledPair(
                            new Candidate(name, alias, 1, Status.ACCEPTED, Evidence.NONE), origin, oneWay));
                }
            }
        }
        return entries;
    }
}
