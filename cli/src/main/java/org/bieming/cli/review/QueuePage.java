package org.bieming.cli.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.review.Item;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/**
 * The top of the queue.
 *
 * @param total the pairs that pass the filter
 * @param statuses how many of each status pass the rest of the filter
 * @param wanted the card that was asked for by name, wherever the filter puts it
 * @param unapplied how many verdicts the lexicon does not yet follow
 * @param counting whether the gains are still being counted under the latest verdicts
 */
record QueuePage(
        List<Card> cards,
        int total,
        Map<String, Integer> statuses,
        @Nullable Card wanted,
        int unapplied,
        boolean counting) {

    /** A kind of pair to list. */
    enum Subset {
        /** Every candidate of a product. */
        ALIASES,
        FRESH,
        GUARDED,
        SYNONYMS,
        VERDICTS;

        boolean has(Item item, Snapshot now) {
            return switch (this) {
                case ALIASES -> !now.isSynonym(item.pair());
                case FRESH -> now.edition().fresh().contains(item.pair());
                case GUARDED -> !Card.senseOf(item, now).guard().isNone();
                case SYNONYMS -> now.isSynonym(item.pair());
                case VERDICTS -> now.ruling().verdicts().containsKey(item.pair());
            };
        }
    }

    /**
     * Which pairs to list.
     *
     * @param text a name, or part of a name or alias
     * @param status null for all
     */
    record Filter(String text, Subset subset, @Nullable Status status, int limit) {}

    static QueuePage of(Filter filter, PairKey wanted, Snapshot now, boolean counting) {
        String key = TermKey.of(filter.text);
        Predicate<PairKey> named = now.ruling().names().containsKey(key)
                ? pair -> pair.name().equals(key)
                : pair -> pair.name().contains(key) || pair.alias().contains(key);
        Map<String, Integer> statuses = new TreeMap<>();
        List<Card> cards = new ArrayList<>();
        Card found = null;
        int total = 0;
        for (Item item : now.items()) {
            if (item.pair().equals(wanted)) {
                found = Card.of(item, now);
            }
            if (named.test(item.pair()) && filter.subset.has(item, now)) {
                Status status = item.candidate().status();
                statuses.merge(Tsv.word(status), 1, Integer::sum);
                if ((filter.status == null || filter.status == status) && total++ < filter.limit) {
                    cards.add(Card.of(item, now));
                }
            }
        }
        return new QueuePage(cards, total, statuses, found, now.unapplied().size(), counting);
    }
}
