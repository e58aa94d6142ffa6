package org.bieming.builder.review;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.builder.train.eval.AnswerKey;

/** Answers the top of the queue from an answer key, to measure what reviewing wins. */
public final class SimulatedReviewer {
    private SimulatedReviewer() {}

    /**
     * The candidates after so many verdicts on pending pairs. A neutral pair costs a verdict but gets none, since the key
     * does not say which is right.
     */
    public static List<Candidate> review(ReviewQueue queue, Gains gains, AnswerKey key, long count) {
        List<Verdict> verdicts = new ArrayList<>();
        Set<PairKey> seen = new HashSet<>();
        List<Item> items = queue.under(verdicts, gains);
        while (seen.size() < count) {
            Optional<Item> next = items.stream()
                    .filter(item -> item.candidate().status() == Status.PENDING && !seen.contains(item.pair()))
                    .findFirst();
            if (next.isEmpty()) {
                break;
            }
            seen.add(next.get().pair());
            Candidate pair = next.get().candidate();
            AnswerKey.Label label = key.label(pair.name(), pair.alias());
            if (label != AnswerKey.Label.NEUTRAL) {
                verdicts.add(new Verdict(
                        pair.name(), pair.alias(), label == AnswerKey.Label.ALIAS ? Decision.ACCEPT : Decision.REJECT));
                items = queue.under(verdicts, gains);
            }
        }
        return items.stream().map(Item::candidate).toList();
    }
}
