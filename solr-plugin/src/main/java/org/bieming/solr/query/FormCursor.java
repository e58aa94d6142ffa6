package org.bieming.solr.query;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.search.DocIdSetIterator;

/** A cursor over one form, which also follows that form's shields and its guard. */
final class FormCursor extends PhraseCursor {
    final float weight;

    /** Whether a match may overlap one of another form. */
    final boolean nested;

    private final int gapAfter;
    private final Shields shields;
    private final GuardCursor guard;

    FormCursor(Form form, boolean nested, SegmentTerms terms, int flags) throws IOException {
        super(form.phrase(), terms, flags);
        weight = form.weight();
        this.nested = nested;
        gapAfter = form.gapAfter();
        shields = new Shields(form, terms);
        guard = new GuardCursor(form.guard(), terms);
    }

    /** Like {@link #advance}, but past the documents that lack every cue that the guard needs. */
    int advanceToAdmissible(int target) throws IOException {
        int found = advance(target);
        while (found != DocIdSetIterator.NO_MORE_DOCS && guard.firstAdmissible(found) > found) {
            found = advance(guard.firstAdmissible(found));
        }
        return found;
    }

    /** Whether some match in the current document may not count. */
    boolean mayBeRefused() throws IOException {
        return guard.isActive() || shields.mayStandIn(document);
    }

    /** Adds the matches in the current document that the guard admits and no shield covers. */
    void addHits(List<Hit> hits) throws IOException {
        int count = locate();
        boolean mayBeShielded = count > 0 && shields.mayStandIn(document);
        for (int i = 0; i < count; i++) {
            int end = starts[i] + phrase.length();
            if (guard.admits(document, starts[i], end) && !(mayBeShielded && shields.cover(starts[i], end))) {
                boolean offsets = i < startOffsets.length;
                hits.add(new Hit(
                        starts[i],
                        end + gapAfter,
                        weight,
                        offsets ? startOffsets[i] : -1,
                        offsets ? endOffsets[i] : -1));
            }
        }
    }
}
