package org.bieming.builder.corpus.sample;

import it.unimi.dsi.fastutil.ints.IntSet;
import java.io.Serializable;
import java.util.List;
import org.bieming.builder.corpus.pass.Pass;
import org.bieming.builder.corpus.pass.Sums;
import org.bieming.builder.input.crawl.Documents;

/**
 * The second pass: how much context the crawl has for each word, and how much of that is in the names' documents.
 *
 * @param claims by name, the part of each of its documents that counts, so that common names do not outweigh the others
 */
record WordCount(SampledTerms terms, Quota claims) implements Pass<WordCount.Counts> {
    /** By slot, the cost of the passages that hold the word, and the part of it that names claim. The last slot is for all passages. */
    record Counts(long[] context, long[] claimed) implements Serializable {
        long total() {
            return context[SampledTerms.SLOTS];
        }

        long totalClaimed() {
            return claimed[SampledTerms.SLOTS];
        }
    }

    @Override
    public Counts over(Documents part) {
        SampledTerms.Reader reader = terms.reader();
        Counts counts = new Counts(new long[SampledTerms.SLOTS + 1], new long[SampledTerms.SLOTS + 1]);
        part.forEach(document -> {
            List<Passage> passages = Passage.of(document);
            double claim = passages.stream()
                    .map(reader::names)
                    .mapToDouble(claims::chance)
                    .max()
                    .orElse(0);
            for (Passage passage : passages) {
                int cost = passage.cost();
                long claimed = (long) Math.ceil(Math.min(1, claim) * cost);
                IntSet slots = reader.words(passage);
                slots.add(SampledTerms.SLOTS);
                slots.forEach(slot -> {
                    counts.context[slot] += cost;
                    counts.claimed[slot] += claimed;
                });
            }
        });
        return counts;
    }

    @Override
    public Counts merge(Counts one, Counts other) {
        return new Counts(Sums.add(one.context, other.context), Sums.add(one.claimed, other.claimed));
    }
}
