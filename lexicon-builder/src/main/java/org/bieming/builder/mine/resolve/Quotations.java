package org.bieming.builder.mine.resolve;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.List;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.mine.findings.Evidence;

/**
 * Where a term is used, as a reviewer is shown it.
 *
 * @param examples spread evenly and not picked, so that a term that mostly means something else is seen to
 */
public record Quotations(IntSet documents, List<String> examples) {
    private static final int EXAMPLES = 4;
    private static final int EXAMPLE_MARGIN = 36;

    public static Quotations of(Corpus corpus, long[] mentions) {
        return new Quotations(
                IntOpenHashSet.toSet(Arrays.stream(mentions).mapToInt(span -> corpus.documentAt(Spans.start(span)))),
                Arrays.stream(Occurrences.thin(mentions, EXAMPLES))
                        .mapToObj(span -> corpus.quote(span, EXAMPLE_MARGIN))
                        .distinct()
                        .toList());
    }

    /** The evidence for this term as another way to write the one that is searched for. */
    public Evidence asEvidence(Quotations searched, List<String> reasonsFor, List<String> reasonsAgainst) {
        int gain = (int) documents
                .intStream()
                .filter(document -> !searched.documents.contains(document))
                .count();
        return new Evidence(documents.size(), gain, reasonsFor, reasonsAgainst, examples, searched.examples);
    }
}
