package org.bieming.solr.query;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.bieming.solr.query.FormGuard.IndexedCue;

/** The guard of one form in one segment. It is asked about the form's documents, in order. */
final class GuardCursor {
    private static final class CueCursor extends PhraseCursor {
        final IndexedCue word;

        CueCursor(IndexedCue word, SegmentTerms terms) throws IOException {
            super(word.phrase(), terms, needsPositions(word) ? PostingsEnum.POSITIONS : PostingsEnum.FREQS);
            this.word = word;
        }

        private static boolean needsPositions(IndexedCue word) {
            return word.isPositional() || word.phrase().parts().size() > 1;
        }

        boolean holds(int start, int end) throws IOException {
            if (!word.isPositional()) {
                return frequency() > 0;
            }
            int count = locate();
            return word.cue().place().holds(start, end, phrase.length(), (first, last) -> {
                int found = Arrays.binarySearch(starts, 0, count, first);
                return found >= 0 || (-found - 1 < count && starts[-found - 1] <= last);
            });
        }
    }

    private final boolean needsCue;
    private final List<CueCursor> wanted = new ArrayList<>();
    private final List<CueCursor> unwanted = new ArrayList<>();

    /** No document before this one holds the terms of a wanted cue. */
    private int earliest = -1;

    GuardCursor(FormGuard guard, SegmentTerms terms) throws IOException {
        needsCue = guard.guard().needsCue();
        for (IndexedCue word : guard.words()) {
            SegmentTerms field = word.isPositional() ? terms : terms.indexed(word.field());
            if (field.hasAll(word.phrase())) {
                (word.cue().against() ? unwanted : wanted).add(new CueCursor(word, field));
            }
        }
    }

    /** Whether it may refuse any match in this segment. */
    boolean isActive() {
        return needsCue || !unwanted.isEmpty();
    }

    /** The first document from this one on that has a cue which a match needs. No other has to be looked at. */
    int firstAdmissible(int document) throws IOException {
        if (!needsCue) {
            return document;
        }
        if (earliest < document) {
            earliest = DocIdSetIterator.NO_MORE_DOCS;
            for (int i = 0; i < wanted.size() && earliest > document; i++) {
                earliest = Math.min(earliest, catchUp(wanted.get(i), document));
            }
        }
        return earliest;
    }

    boolean admits(int document, int start, int end) throws IOException {
        return (!needsCue || anyHolds(wanted, document, start, end)) && !anyHolds(unwanted, document, start, end);
    }

    private static boolean anyHolds(List<CueCursor> cues, int document, int start, int end) throws IOException {
        for (CueCursor cue : cues) {
            if (catchUp(cue, document) == document && cue.holds(start, end)) {
                return true;
            }
        }
        return false;
    }

    private static int catchUp(CueCursor cue, int document) throws IOException {
        return cue.document < document ? cue.advance(document) : cue.document;
    }
}
