package org.bieming.cli.review;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bieming.builder.folder.Change;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What an apply would change.
 *
 * @param revision that of the folder, for which alone this holds
 * @param stale whether an apply has anything to write
 */
record ApplyPreview(String revision, boolean stale, List<Row> rows) {
    /**
     * One pair that changes.
     *
     * @param kind added, dropped or changed; or recorded, for a verdict that leaves the live aliases as they are
     * @param reviews how many more a search for the name then finds; null where nobody has counted
     * @param choice none where the change follows from another verdict, or from a rule
     */
    record Row(String kind, String name, String alias, @Nullable Integer reviews, Choice choice) {}

    static ApplyPreview of(Snapshot now, LexiconFolder folder) {
        Map<PairKey, Row> rows = new LinkedHashMap<>();
        for (Change change : folder.changesUnder(now.ruling(), now.gains().coverage())) {
            PairKey pair = PairKey.of(change.name(), change.alias());
            Integer reviews = now.gains().isCounted(pair) ? change.reviews() : null;
            rows.put(
                    pair, new Row(Tsv.word(change.kind()), change.name(), change.alias(), reviews, now.choiceOn(pair)));
        }
        for (PairKey pair : now.unapplied()) {
            Verdict verdict = Objects.requireNonNull(
                    now.ruling().verdicts().getOrDefault(pair, now.applied().get(pair)));
            rows.putIfAbsent(
                    pair,
                    new Row(
                            now.isSynonym(pair) ? "changed" : "recorded",
                            verdict.name(),
                            verdict.alias(),
                            null,
                            now.choiceOn(pair)));
        }
        return new ApplyPreview(now.revision(), folder.isStale(), List.copyOf(rows.values()));
    }
}
