package org.bieming.builder.folder;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Status;
import org.bieming.text.TermKey;

/**
 * One way in which the live aliases differ from those before.
 *
 * @param reviews how many more a search for the name finds; negative for fewer
 */
public record Change(Kind kind, String name, String alias, int reviews, String why) {
    /** In the order that they are listed. */
    public enum Kind {
        DROPPED,
        ADDED,
        CHANGED
    }

    static List<Change> between(List<Candidate> before, List<RuledPair> after) {
        Map<PairKey, Candidate> wasLive = new LinkedHashMap<>();
        before.stream()
                .filter(pair -> pair.status() == Status.ACCEPTED)
                .forEach(pair -> wasLive.put(PairKey.of(pair), pair));
        Map<String, String> owners = new HashMap<>();
        after.stream()
                .filter(RuledPair::isAccepted)
                .map(RuledPair::candidate)
                .forEach(pair -> owners.put(TermKey.of(pair.alias()), pair.name()));
        List<Change> changes = new ArrayList<>();
        for (RuledPair entry : after) {
            Candidate now = entry.candidate();
            Candidate then = wasLive.remove(PairKey.of(now));
            int gain = now.gain();
            if (then == null && entry.isAccepted()) {
                changes.add(new Change(Kind.ADDED, now.name(), now.alias(), gain, why(entry)));
            } else if (then != null && !entry.isAccepted()) {
                changes.add(dropped(then, why(entry), owners));
            } else if (then != null && !now.guard().equals(then.guard())) {
                String guard = now.guard().isNone() ? "no longer guarded" : "guard: " + now.guard();
                changes.add(new Change(Kind.CHANGED, now.name(), now.alias(), gain - then.gain(), guard));
            } else if (then != null && (gain != then.gain() || Math.abs(now.score() - then.score()) >= 0.05)) {
                String scores = String.format(Locale.ROOT, "score %.2f, was %.2f", now.score(), then.score());
                changes.add(new Change(Kind.CHANGED, now.name(), now.alias(), gain - then.gain(), scores));
            }
        }
        wasLive.values()
                .forEach(then -> changes.add(dropped(then, "no longer in the crawls, rules or decisions", owners)));
        changes.sort(Comparator.comparing(Change::kind).thenComparingInt(change -> -Math.abs(change.reviews)));
        return changes;
    }

    private static Change dropped(Candidate then, String why, Map<String, String> owners) {
        String owner = owners.get(TermKey.of(then.alias()));
        return new Change(
                Kind.DROPPED,
                then.name(),
                then.alias(),
                -then.gain(),
                owner == null ? why : why + "; live under " + owner);
    }

    private static String why(RuledPair entry) {
        Candidate pair = entry.candidate();
        return switch (entry.origin()) {
            case MINED -> String.format(Locale.ROOT, "%s at score %.2f", Tsv.word(pair.status()), pair.score());
            case RULE, EDIT -> "your rule";
            case DECISION -> "your decision";
        };
    }

    static void write(List<Change> changes, OutputStream out) throws IOException {
        Tsv.write(
                out,
                List.of("change", "name", "alias", "reviews_gained", "reviews_lost", "why"),
                changes.stream()
                        .map(change -> List.of(
                                Tsv.word(change.kind),
                                change.name,
                                change.alias,
                                String.valueOf(Math.max(change.reviews, 0)),
                                String.valueOf(Math.max(-change.reviews, 0)),
                                change.why)));
    }
}
