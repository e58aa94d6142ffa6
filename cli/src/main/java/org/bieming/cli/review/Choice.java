package org.bieming.cli.review;

import org.bieming.BadInputException;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.cli.review.PageRefusal.Cause;
import org.bieming.lexicon.Guard;
import org.jspecify.annotations.Nullable;

/**
 * A verdict without its pair, as the page sends and receives it.
 *
 * @param decision accept, reject, rival or one-way; empty for no verdict
 * @param guard empty for every use
 */
record Choice(String decision, String guard) {
    static final Choice NONE = new Choice("", "");

    private static final String ONE_WAY = "one-way";

    static Choice of(@Nullable Verdict verdict) {
        return verdict == null
                ? NONE
                : new Choice(
                        verdict.oneWay() ? ONE_WAY : Tsv.word(verdict.decision()),
                        verdict.guard().toString());
    }

    /** Null for no verdict. */
    @Nullable
    Verdict on(String name, String alias) {
        return switch (decision) {
            case "" -> null;
            case "accept", ONE_WAY -> new Verdict(name, alias, Decision.ACCEPT, readGuard(), decision.equals(ONE_WAY));
            case "reject" -> new Verdict(name, alias, Decision.REJECT);
            case "rival" -> new Verdict(name, alias, Decision.RIVAL);
            default -> throw new PageRefusal(Cause.BAD_REQUEST, decision);
        };
    }

    private Guard readGuard() {
        try {
            return Guard.valueOf(guard);
        } catch (BadInputException e) {
            throw new PageRefusal(Cause.BAD_REQUEST, guard);
        }
    }
}
