package org.bieming.solr.query;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.search.DocIdSetIterator;

/** The shields of one form in one segment. They are asked about the form's documents, in order. */
final class Shields {
    /**
     * A term of a shield.
     *
     * @param inForm its position in the form, or -1. Such a term is in every document asked about, and so is tried last
     */
    private record Part(Probe probe, int position, int inForm) {
        static final Comparator<Part> MOST_TELLING_FIRST =
                Comparator.comparingInt(part -> part.inForm < 0 ? part.probe.documents : Integer.MAX_VALUE);
    }

    private static final class Shield {
        final Part[] parts;
        final int length;

        /** No document before this one holds all the parts. */
        int earliest = -1;

        Shield(Phrase phrase, Phrase form, SegmentTerms terms) throws IOException {
            length = phrase.length();
            parts = new Part[phrase.parts().size()];
            for (int i = 0; i < parts.length; i++) {
                Phrase.Part part = phrase.parts().get(i);
                parts[i] = new Part(terms.probe(part.term()), part.position(), form.positionOf(part.term()));
            }
            Arrays.sort(parts, Part.MOST_TELLING_FIRST);
        }

        void catchUp(int document) throws IOException {
            earliest = Math.max(earliest, document);
            for (int i = 0; i < parts.length && earliest == document && parts[i].inForm < 0; i++) {
                earliest = parts[i].probe.firstFrom(document);
            }
        }

        /** The form's own terms need no look where they stand in the match that starts at {@code match}. */
        boolean startsAt(int document, int position, int match) throws IOException {
            for (Part part : parts) {
                boolean matched = part.inForm >= 0 && position + part.position == match + part.inForm;
                if (!matched && !part.probe.standsAt(document, position + part.position)) {
                    return false;
                }
            }
            return true;
        }
    }

    private final List<Shield> all = new ArrayList<>();
    private final List<Shield> present = new ArrayList<>();
    private int askedAbout = -1;
    private int earliest;

    Shields(Form form, SegmentTerms terms) throws IOException {
        for (Phrase shield : form.shields()) {
            if (terms.hasAll(shield)) {
                all.add(new Shield(shield, form.phrase(), terms));
            }
        }
        earliest = all.isEmpty() ? DocIdSetIterator.NO_MORE_DOCS : -1;
    }

    /** Whether the document holds all the terms of some shield. */
    boolean mayStandIn(int document) throws IOException {
        if (document >= earliest && document != askedAbout) {
            askedAbout = document;
            earliest = DocIdSetIterator.NO_MORE_DOCS;
            present.clear();
            for (Shield shield : all) {
                shield.catchUp(document);
                earliest = Math.min(earliest, shield.earliest);
                if (shield.earliest == document) {
                    present.add(shield);
                }
            }
        }
        return document == earliest;
    }

    /** Whether a shield covers these positions, in a document that {@link #mayStandIn} has just affirmed. */
    boolean cover(int start, int end) throws IOException {
        for (Shield shield : present) {
            for (int from = end - shield.length; from <= start; from++) {
                if (shield.startsAt(askedAbout, from, start)) {
                    return true;
                }
            }
        }
        return false;
    }
}
