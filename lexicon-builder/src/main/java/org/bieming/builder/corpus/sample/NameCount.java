package org.bieming.builder.corpus.sample;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.bieming.builder.corpus.pass.Pass;
import org.bieming.builder.corpus.pass.Sums;
import org.bieming.builder.input.crawl.Documents;

/** The first pass: how much context the crawl has for each name. */
record NameCount(SampledTerms terms) implements Pass<NameCount.Counts> {
    /** By name, the cost of the passages that hold it, and that of the documents. */
    record Counts(long[] passages, long[] documents) implements Serializable {
        long heldNames() {
            return Arrays.stream(documents).filter(cost -> cost > 0).count();
        }
    }

    @Override
    public Counts over(Documents part) {
        SampledTerms.Reader reader = terms.reader();
        Counts counts = new Counts(
                new long[reader.finder().size()], new long[reader.finder().size()]);
        part.forEach(document -> {
            List<Passage> passages = Passage.of(document);
            IntSet named = new IntOpenHashSet(2);
            for (Passage passage : passages) {
                IntSet names = reader.names(passage);
                names.forEach(name -> counts.passages[name] += passage.cost());
                named.addAll(names);
            }
            long cost = passages.stream().mapToLong(Passage::cost).sum();
            named.forEach(name -> counts.documents[name] += cost);
        });
        return counts;
    }

    @Override
    public Counts merge(Counts one, Counts other) {
        return new Counts(Sums.add(one.passages, other.passages), Sums.add(one.documents, other.documents));
    }
}
