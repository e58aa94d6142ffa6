package org.bieming.solr.parser;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.search.Query;
import org.apache.solr.search.FieldParams;
import org.apache.solr.search.SyntaxError;
import org.bieming.plan.Plan;
import org.bieming.plan.Span;
import org.bieming.solr.parser.QuerySyntax.Fields;

/**
 * The queries for {@code pf}, {@code pf2} and {@code pf3}: phrases of a plan's words, each with its aliases.
 *
 * <p>Edismax counts whatever stands between spaces, be it {@code wi-fi} or {@code &&}. So does this, except that a name
 * counts once, and so does each word of CJK text.
 */
final class PhraseBoosts {
    private final Plan plan;
    private final Clauses clauses;

    /** The words of each thing that counts, of which there may be none. */
    private final List<List<Span>> counted = new ArrayList<>();

    /** The plan's text has one space between edismax's clauses, and no other. */
    PhraseBoosts(Plan plan, Clauses clauses) {
        this.plan = plan;
        this.clauses = clauses;
        Span last = null;
        for (Span word : plan.words()) {
            int spaces = spacesBetween(last == null ? 0 : last.end(), word.start());
            for (int wordless = last == null ? spaces : spaces - 1; wordless > 0; wordless--) {
                counted.add(List.of());
            }
            if (last == null || spaces > 0 || countsAlone(last) || countsAlone(word)) {
                counted.add(new ArrayList<>());
            }
            counted.get(counted.size() - 1).add(word);
            last = word;
        }
    }

    /** Every phrase of so many in a row, or of all for 0. */
    List<Query> of(Collection<FieldParams> fields, int inARow, float tie, int slop) throws SyntaxError {
        Map<String, Float> boosts = new LinkedHashMap<>();
        fields.forEach(field -> boosts.put(field.getField(), field.getBoost()));
        int size = inARow == 0 ? counted.size() : inARow;
        List<Query> phrases = new ArrayList<>();
        for (int first = 0; first + size <= counted.size(); first++) {
            List<Span> words = counted.subList(first, first + size).stream()
                    .flatMap(List::stream)
                    .toList();
            int fewest = size == 1 && words.stream().anyMatch(Span::recognised) ? 1 : 2;
            Query phrase =
                    words.size() < fewest ? null : clauses.phrase(new Fields(boosts, tie), plan, words, fewest, slop);
            if (phrase != null) {
                phrases.add(phrase);
            }
        }
        return phrases;
    }

    private int spacesBetween(int from, int to) {
        return (int)
                plan.text().substring(from, to).chars().filter(c -> c == ' ').count();
    }

    private static boolean countsAlone(Span word) {
        return word.recognised() || QuerySyntax.hasCjk(word.text());
    }
}
