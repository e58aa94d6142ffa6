package org.bieming.builder.mine.resolve;

import java.util.Arrays;
import java.util.List;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.mine.findings.Evidence;

/**
 * Where a term is used, as a reviewer is shown it.
 * @param documents in order
 * @param examples spread evenly and not picked, so that a term that mostly means something else is seen to
 */
public record Quotations(int[] documents, List<String> examples) {
    private static final int EXAMPLES = 4;
    private static final int EXAMPLE_MARGIN = 36;

    /** The mentions are in corpus order. */
    public static Quotations of(Corpus corpus, long[] mentions) {
        return new Quotations(
                corpus.documentsOf(mentions),
                Arrays.stream(Occurrences.thin(mentions, EXAMPLES))
                        .mapToObj(span -> corpus.quote(span, EXAMPLE_MARGIN))
                        .distinct()
                        .toList());
    }

    /** The evidence for this term as another way to write the one that is searched for. */
    public Evidence asEvidence(Quotations searched, List<String> reasonsFor, List<String> reasonsAgainst) {
        int gain = 0;
        for (int document : documents) {
            gain += Arrays.binarySearch(searched.documents, document) < 0 ? 1 : 0;
        }
        return new Evidence(documents.length, gain, reasonsFor, reasonsAgainst, examples, searched.examples);
    }
}
