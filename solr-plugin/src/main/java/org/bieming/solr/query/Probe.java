package org.bieming.solr.query;

import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Tells where one term stands in the document that is being matched. It is never asked about a later one, so all the
 * shields that hold the term can share it. Its postings are opened when first needed.
 */
final class Probe {
    /** How many documents of the segment hold the term; at least one. */
    final int documents;

    private final BytesRef term;
    private final SegmentTerms terms;
    private @Nullable PostingsEnum postings;
    private int document = -1;
    private int readIn = -1;
    private int[] positions = {};
    private int count;

    Probe(BytesRef term, SegmentTerms terms) throws IOException {
        this.term = term;
        this.terms = terms;
        documents = terms.find(term).documents();
    }

    /** The first document from {@code current} on that holds the term. */
    int firstFrom(int current) throws IOException {
        if (document < current) {
            document = postings().advance(current);
        }
        return document;
    }

    /** Whether the term has this position in the current document, which holds it. */
    boolean standsAt(int current, int position) throws IOException {
        if (readIn != current) {
            readIn = firstFrom(current);
            PostingsEnum open = postings();
            count = open.freq();
            positions = ArrayUtil.growNoCopy(positions, count);
            for (int i = 0; i < count; i++) {
                positions[i] = open.nextPosition();
            }
        }
        return Arrays.binarySearch(positions, 0, count, position) >= 0;
    }

    private PostingsEnum postings() throws IOException {
        if (postings == null) {
            postings = terms.postings(term, PostingsEnum.POSITIONS);
        }
        return postings;
    }
}
