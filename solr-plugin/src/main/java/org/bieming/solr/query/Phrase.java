package org.bieming.solr.query;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;

/**
 * One spelling as the index holds it: terms at fixed distances.
 *
 * @param parts in the order of their positions, the first at 0
 * @param length the positions that it covers
 */
public record Phrase(List<Part> parts, int length) {
    /** A term, and how far it stands from the first. */
    public record Part(BytesRef term, int position) {}

    /** The first position of a term, or -1. */
    int positionOf(BytesRef term) {
        for (Part part : parts) {
            if (part.term().equals(term)) {
                return part.position();
            }
        }
        return -1;
    }

    Query toStockQuery(String field) {
        if (parts.size() == 1) {
            return new TermQuery(new Term(field, parts.get(0).term()));
        }
        PhraseQuery.Builder phrase = new PhraseQuery.Builder();
        parts.forEach(part -> phrase.add(new Term(field, part.term()), part.position()));
        return phrase.build();
    }

    @Override
    public String toString() {
        String terms = parts.stream().map(part -> Term.toString(part.term())).collect(Collectors.joining(" "));
        return parts.size() == 1 ? terms : '"' + terms + '"';
    }
}
