package org.bieming.cli.review;

import java.util.List;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.review.Item;
import org.jspecify.annotations.Nullable;

/**
 * A pair as the page shows it.
 *
 * @param decision the verdict on it; empty if there is none
 * @param siblings the name's other accepted aliases
 */
record Card(
        String name,
        String alias,
        double probability,
        String status,
        String origin,
        String decision,
        boolean fresh,
        int documents,
        int gain,
        List<String> reasonsFor,
        List<String> reasonsAgainst,
        List<Item.Hint> hints,
        List<String> siblings,
        List<List<String>> examples,
        List<List<String>> nameExamples) {

    private static final int MOST_SIBLINGS = 8;

    static Card of(Item item, @Nullable Verdict verdict, boolean fresh, List<String> live) {
        Candidate candidate = item.candidate();
        Evidence evidence = candidate.evidence();
        return new Card(
                candidate.name(),
                candidate.alias(),
                item.probability(),
                Tsv.word(candidate.status()),
                Tsv.word(item.listing().origin()),
                verdict == null ? "" : Tsv.word(verdict.decision()),
                fresh,
                evidence.documents(),
                evidence.gain(),
                evidence.reasonsFor(),
                evidence.reasonsAgainst(),
                item.hints(),
                live.stream()
                        .filter(alias -> !alias.equals(candidate.alias()))
                        .limit(MOST_SIBLINGS)
                        .toList(),
                Excerpt.marking(candidate.alias(), evidence.examples()),
                Excerpt.marking(candidate.name(), evidence.nameExamples()));
    }
}
