package org.bieming.solr.query;

import java.io.IOException;
import org.apache.lucene.search.DocIdSetIterator;

/**
 * The documents of any of some cursors.
 *
 * <p>One form is usually far commoner than the rest. So the union remembers the document at which a second cursor
 * waits, and until then moves the leading cursor without looking at any other.
 */
final class Union extends DocIdSetIterator {
    private final FormCursor[] cursors;
    private final int[] present;
    private int presentCount;
    private FormCursor leader;
    private int second = -1;
    private int document = -1;

    /** There is at least one cursor, and none has moved. */
    Union(FormCursor[] cursors) {
        this.cursors = cursors;
        present = new int[cursors.length];
        leader = cursors[0];
    }

    /** How many cursors stand on the current document. */
    int presentCount() {
        return presentCount;
    }

    FormCursor present(int index) {
        return cursors[present[index]];
    }

    @Override
    public int docID() {
        return document;
    }

    @Override
    public int nextDoc() throws IOException {
        return advance(document + 1);
    }

    @Override
    public int advance(int target) throws IOException {
        if (target < second) {
            int next = leader.advanceToAdmissible(target);
            if (next < second) {
                document = next;
                return next;
            }
        }
        return advanceAll(target);
    }

    private int advanceAll(int target) throws IOException {
        int first = NO_MORE_DOCS;
        second = NO_MORE_DOCS;
        presentCount = 0;
        for (int i = 0; i < cursors.length; i++) {
            FormCursor cursor = cursors[i];
            int at = cursor.document < target ? cursor.advanceToAdmissible(target) : cursor.document;
            if (at < first) {
                second = first;
                first = at;
                presentCount = 0;
            } else if (at < second) {
                second = at;
            }
            if (at == first) {
                present[presentCount++] = i;
            }
        }
        leader = cursors[present[0]];
        document = first;
        return first;
    }

    @Override
    public long cost() {
        long cost = 0;
        for (FormCursor cursor : cursors) {
            cost += cursor.cost();
        }
        return cost;
    }
}
