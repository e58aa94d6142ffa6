package org.bieming.cli.review;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bieming.BadInputException;
import org.bieming.cli.review.PageRefusal.Cause;
import org.bieming.cli.solr.CollectionPages;
import org.bieming.cli.solr.SearchHandler;
import org.jspecify.annotations.Nullable;

/**
 * Puts one typed query to Solr. Each count is that of the very request that lists those hits.
 *
 * @param added the ids of the hits that a candidate adds; null if none is being tried
 */
record TrialQuery(SearchHandler select, String text, @Nullable Set<String> added) {
    static final int ROWS = 20;

    private static final int EXAMPLES = 4;
    private static final int IDS_A_PAGE = 10_000;

    /** No id has a control character. */
    private static final String ID_SEPARATOR = "\u0001";

    private static final Map<String, String> WITHOUT_LEXICON =
            Map.of("bieming.aliases", "false", "bieming.neighbours", "off");

    /** Which of a query's hits. */
    enum Scope {
        /** Those with aliases and neighbours off. */
        TYPED,
        ALL,
        /** Those that only aliases and neighbours find. */
        WON,
        /** Those that only the candidate finds. */
        ADDED
    }

    /** The hits that hold a term, which was typed or else added by the parser. */
    record TermCount(String term, long count, boolean typed) {}

    static JsonNode holding(SearchHandler select, String term) throws IOException {
        TrialQuery query = new TrialQuery(select, quoted(term), null);
        Map<String, String> request = query.request(Scope.TYPED, "", EXAMPLES);
        request.putAll(FoundReview.PARAMETERS);
        request.put("qf", "title text");
        return query.send(request);
    }

    JsonNode page(Scope scope, String term, int start) throws IOException {
        Map<String, String> request = request(scope, term, ROWS);
        request.putAll(FoundReview.PARAMETERS);
        request.put("start", String.valueOf(start));
        return send(request);
    }

    Map<Scope, Long> countScopes() throws IOException {
        Map<Scope, Long> counts = new EnumMap<>(Scope.class);
        for (Scope scope : Scope.values()) {
            if (scope != Scope.ADDED || added != null) {
                counts.put(scope, found(send(request(scope, "", 0))));
            }
        }
        return counts;
    }

    /** The terms are those that the parser says it searched for. The typed ones come first, and then the commonest. */
    List<TermCount> countTerms(Scope scope) throws IOException {
        Map<String, String> debugged = request(scope, "", 0);
        debugged.put("debug", "query");
        Map<String, Boolean> terms = new LinkedHashMap<>();
        for (JsonNode span : send(debugged).at("/debug/bieming/spans")) {
            terms.put(span.path("text").asText(), true);
            span.path("added")
                    .forEach(term -> terms.putIfAbsent(term.path("term").asText(), false));
        }
        List<TermCount> counts = new ArrayList<>();
        for (Map.Entry<String, Boolean> term : terms.entrySet()) {
            counts.add(new TermCount(term.getKey(), found(send(request(scope, term.getKey(), 0))), term.getValue()));
        }
        return counts.stream()
                .filter(term -> term.count > 0)
                .sorted(Comparator.comparing((TermCount term) -> !term.typed).thenComparing(term -> -term.count))
                .toList();
    }

    Set<String> ids() throws IOException {
        send(request(Scope.ALL, "", 0)); // A query that Solr refuses is refused in the page's words.
        Map<String, String> request = request(Scope.ALL, "", IDS_A_PAGE);
        request.put("fl", select.key());
        CollectionPages pages = new CollectionPages(select, request);
        Set<String> ids = new HashSet<>();
        for (JsonNode page = pages.next(); !page.isEmpty(); page = pages.next()) {
            ids.addAll(page.findValuesAsText(select.key()));
        }
        return ids;
    }

    static long found(JsonNode answer) {
        return answer.at("/response/numFound").asLong();
    }

    /** What people type reaches Solr only as the values of parameters, and never as syntax of ours. */
    private Map<String, String> request(Scope scope, String term, int rows) {
        Map<String, String> request =
                new HashMap<>(Map.of("q", text, "rows", String.valueOf(rows), "expandMacros", "false"));
        StringBuilder filter = new StringBuilder("{!bool filter=*:*");
        if (scope == Scope.TYPED) {
            request.putAll(WITHOUT_LEXICON);
        } else if (scope == Scope.WON) {
            filter.append(" must_not=$typed");
            request.put("typed", "{!bieming bieming.aliases=false v=$q}");
        } else if (scope == Scope.ADDED) {
            filter.append(" filter=$added");
            request.put("added", "{!terms f=id separator=$separator v=$addedIds}");
            request.put("separator", ID_SEPARATOR);
            request.put("addedIds", added == null ? "" : String.join(ID_SEPARATOR, added));
        }
        if (!term.isEmpty()) {
            filter.append(" filter=$holding");
            request.put("holding", "{!bieming bieming.aliases=false v=$term}");
            request.put("term", quoted(term));
        }
        request.put("fq", filter + "}");
        return request;
    }

    private JsonNode send(Map<String, String> request) throws IOException {
        try {
            return select.search(request);
        } catch (BadInputException refused) {
            throw new PageRefusal(Cause.BAD_QUERY, String.valueOf(refused.getMessage()));
        }
    }

    private static String quoted(String term) {
        return '"' + term.replaceAll("[\"\\\\]", " ") + '"';
    }
}
