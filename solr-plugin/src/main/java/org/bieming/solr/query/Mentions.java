package org.bieming.solr.query;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.search.ConjunctionUtils;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.TwoPhaseIterator;
import org.jspecify.annotations.Nullable;

/** Finds a {@link NameQuery} in one segment: first the documents that hold its terms, then the mentions in each. */
final class Mentions extends TwoPhaseIterator {
    /** Roughly the operations that reading a few positions of a few terms takes, as Lucene's phrases count them. */
    private static final float COST_PER_SLOT = 150;

    private final NameQuery query;
    private final List<Union> slots;

    /** The only slot, if there is no other. */
    private final @Nullable Union word;

    private final List<Hit> hits = new ArrayList<>();
    private final int typedLength;
    private float frequency;
    private int shortfall;

    private Mentions(NameQuery query, List<Union> slots, DocIdSetIterator candidates) {
        super(candidates);
        this.query = query;
        this.slots = slots;
        typedLength = query.slots().get(0).forms().get(0).phrase().length();
        word = slots.size() == 1 ? slots.get(0) : null;
    }

    /** Null if the segment cannot hold a mention. Only with {@code withOffsets} may {@link #hits()} be called. */
    static @Nullable Mentions in(SegmentTerms terms, NameQuery query, boolean withOffsets) throws IOException {
        List<Union> slots = new ArrayList<>();
        for (Slot slot : query.slots()) {
            List<FormCursor> cursors = new ArrayList<>();
            boolean[] nested = query.nested(slots.size());
            for (int i = 0; i < nested.length; i++) {
                Form form = slot.forms().get(i);
                if (form.weight() > 0 && terms.hasAll(form.phrase())) {
                    boolean counted = query.slots().size() == 1 && form.isPlainTerm() && !nested[i];
                    int flags =
                            withOffsets ? PostingsEnum.OFFSETS : counted ? PostingsEnum.FREQS : PostingsEnum.POSITIONS;
                    cursors.add(new FormCursor(form, nested[i], terms, flags));
                }
            }
            if (cursors.isEmpty()) {
                return null;
            }
            slots.add(new Union(cursors.toArray(FormCursor[]::new)));
        }
        return new Mentions(
                query, slots, slots.size() == 1 ? slots.get(0) : ConjunctionUtils.intersectIterators(slots));
    }

    @Override
    public boolean matches() throws IOException {
        frequency = 0;
        shortfall = 0;
        if (word != null) {
            countWord(word);
        } else {
            hits().forEach(hit -> frequency += hit.weight());
        }
        return frequency > 0;
    }

    /** Most forms in most documents are only counted. Where they stand matters when a shield, a guard or another form is near. */
    private void countWord(Union forms) throws IOException {
        int present = forms.presentCount();
        boolean located = false;
        for (int i = 0; i < present; i++) {
            FormCursor form = forms.present(i);
            if ((form.nested && present > 1) || form.mayBeRefused()) {
                if (!located) {
                    hits.clear();
                    located = true;
                }
                form.addHits(hits);
            } else {
                int count = form.frequency();
                frequency += count * form.weight;
                shortfall += count * (typedLength - form.phrase.length());
            }
        }
        if (located) {
            hits.sort(Hit.IN_ORDER);
            Hit.mergeOverlaps(hits);
            for (Hit hit : hits) {
                frequency += hit.weight();
                shortfall += typedLength - (hit.end() - hit.start());
            }
        }
    }

    /** The mentions in the current document, in order and without overlap. */
    List<Hit> hits() throws IOException {
        read(slots.get(0));
        if (slots.size() > 1) {
            Chains chains = new Chains(hits, query.slop());
            for (int slot = 1; slot < slots.size() && !chains.isEmpty(); slot++) {
                read(slots.get(slot));
                chains.extend(query.slots().get(slot), hits);
            }
            hits.clear();
            chains.addHits(hits);
            hits.sort(Hit.IN_ORDER);
        }
        Hit.mergeOverlaps(hits);
        return hits;
    }

    private void read(Union forms) throws IOException {
        hits.clear();
        for (int i = 0; i < forms.presentCount(); i++) {
            forms.present(i).addHits(hits);
        }
        hits.sort(Hit.IN_ORDER);
    }

    /** Moves to the first document from {@code target} on that has a mention. */
    int advance(int target) throws IOException {
        for (int from = target; ; ) {
            int document = approximation.advance(from);
            if (document == DocIdSetIterator.NO_MORE_DOCS || matches()) {
                return document;
            }
            from = document + 1;
        }
    }

    int document() {
        return approximation.docID();
    }

    /** The sum of the weights of the mentions in the document last matched. */
    float frequency() {
        return frequency;
    }

    /** How many positions longer that document would be if every mention were the typed form. */
    int shortfall() {
        return shortfall;
    }

    @Override
    public float matchCost() {
        return COST_PER_SLOT * slots.size();
    }
}
