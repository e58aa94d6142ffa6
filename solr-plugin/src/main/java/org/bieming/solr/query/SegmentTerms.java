package org.bieming.solr.query;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermState;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** One field of one segment, for one scorer. Each term is sought once, for its statistics and its postings alike. */
final class SegmentTerms {
    /** A term's place in the dictionary; no state if the segment lacks it. */
    record Found(@Nullable TermState state, int documents, long occurrences) {}

    private static final Found ABSENT = new Found(null, 0, 0);

    private final Thread opener = Thread.currentThread();
    private final LeafReader reader;
    private final String field;
    private @Nullable TermsEnum opened;
    private final Map<BytesRef, Found> found;
    private final Map<BytesRef, Probe> probes = new HashMap<>();
    private final Map<String, SegmentTerms> indexed = new HashMap<>();

    /** It adds to the terms that are {@code found}. */
    SegmentTerms(LeafReader reader, String field, Map<BytesRef, Found> found) {
        this.reader = reader;
        this.field = field;
        this.found = found;
    }

    private TermsEnum dictionary() throws IOException {
        if (opened == null) {
            Terms terms = reader.terms(field);
            opened = terms == null ? TermsEnum.EMPTY : terms.iterator();
        }
        return opened;
    }

    /** Hands over what has been found so far. Lucene lets only the thread that opened a dictionary read it. */
    SegmentTerms forThisThread() {
        return opener.equals(Thread.currentThread()) ? this : new SegmentTerms(reader, field, found);
    }

    /** A field as the index has it. A highlighter's reader would answer for every field with the one that it marks. */
    SegmentTerms indexed(String field) {
        SegmentTerms terms = indexed.get(field);
        if (terms == null) {
            terms = new SegmentTerms(FilterLeafReader.unwrap(reader), field, new HashMap<>());
            indexed.put(field, terms);
        }
        return terms;
    }

    Found find(BytesRef term) throws IOException {
        Found known = found.get(term);
        if (known == null) {
            TermsEnum dictionary = dictionary();
            known = dictionary != TermsEnum.EMPTY && dictionary.seekExact(term)
                    ? new Found(dictionary.termState(), dictionary.docFreq(), dictionary.totalTermFreq())
                    : ABSENT;
            found.put(term, known);
        }
        return known;
    }

    boolean hasAll(Phrase phrase) throws IOException {
        for (Phrase.Part part : phrase.parts()) {
            if (find(part.term()).state() == null) {
                return false;
            }
        }
        return true;
    }

    /** The one probe of a term that the segment has. */
    Probe probe(BytesRef term) throws IOException {
        Probe probe = probes.get(term);
        if (probe == null) {
            probe = new Probe(term, this);
            probes.put(term, probe);
        }
        return probe;
    }

    /** The postings of a term that the segment has. */
    PostingsEnum postings(BytesRef term, int flags) throws IOException {
        TermState state = find(term).state();
        TermsEnum dictionary = dictionary();
        dictionary.seekExact(term, state);
        return dictionary.postings(null, flags);
    }
}
