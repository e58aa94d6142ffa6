package org.bieming.builder.corpus.sample;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.io.Serializable;
import org.bieming.builder.corpus.pass.Pass;
import org.bieming.builder.corpus.pass.Sums;
import org.bieming.builder.input.crawl.Documents;

/** The first pass: how much context the corpus has for each term. */
record ContextCount(SampledTerms terms) implements Pass<ContextCount.Counts> {
    /**
     * A term's context is the cost of the passages that hold it.
     *
     * @param total the cost of all passages
     */
    record Counts(long total, long[] nameDocuments, long[] nameContext, long[] wordContext) implements Serializable {}

    @Override
    public Counts over(Documents part) {
        SampledTerms.Reader reader = terms.reader();
        long[] total = {0};
        long[] nameDocuments = new long[reader.finder().size()];
        long[] nameContext = new long[nameDocuments.length];
        long[] wordContext = new long[SampledTerms.WORD_SLOTS];
        part.forEach(document -> {
            IntSet named = new IntOpenHashSet(2);
            for (Passage passage : Passage.of(document)) {
                int cost = passage.cost();
                total[0] += cost;
                reader.words(passage).forEach(word -> wordContext[word] += cost);
                reader.names(passage).forEach(name -> {
                    nameContext[name] += cost;
                    nameDocuments[name] += named.add(name) ? 1 : 0;
                });
            }
        });
        return new Counts(total[0], nameDocuments, nameContext, wordContext);
    }

    @Override
    public Counts merge(Counts one, Counts other) {
        return new Counts(
                one.total + other.total,
                Sums.add(one.nameDocuments, other.nameDocuments),
                Sums.add(one.nameContext, other.nameContext),
                Sums.add(one.wordContext, other.wordContext));
    }
}
