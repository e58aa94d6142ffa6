package org.bieming.solr.parser;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.common.SolrException;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.SyntaxError;
import org.bieming.plan.Memory;
import org.bieming.plan.Plan;
import org.bieming.plan.Span;
import org.bieming.solr.parser.QuerySyntax.Fields;
import org.jspecify.annotations.Nullable;

/** Turns plans into clauses, each the best of the searched fields, as edismax does for a word. */
final class Clauses {
    private interface PerField {
        @Nullable
        Query in(SearchedField field) throws SyntaxError;
    }

    /** Makes the clause of a word from the query for its exact matches. */
    interface Widening {
        Query of(Span word, Query exact) throws SyntaxError;
    }

    /** A query over several words that satisfies each: a name typed apart, or a product code in a string field. */
    private static final class Cover implements PerField {
        final int start;
        final int end;
        private final float boost;
        private final PerField query;
        private final Map<SearchedField, Query> built = new HashMap<>();

        Cover(int start, int end, float boost, PerField query) {
            this.start = start;
            this.end = end;
            this.boost = boost;
            this.query = query;
        }

        @Override
        public @Nullable Query in(SearchedField field) throws SyntaxError {
            if (!built.containsKey(field)) {
                built.put(field, boosted(query.in(field), boost));
            }
            return built.get(field);
        }
    }

    private final QuerySyntax grammar;
    private final SolrQueryRequest req;
    private final Memory memory;
    private final boolean dropsStopWords;
    private final UnaryOperator<Query> finish;
    private final Map<String, SearchedField> fields = new LinkedHashMap<>();
    private final Map<String, UnitField.Shared> sharedByType = new HashMap<>();

    /** Every query for a name passes through {@code finish}. */
    Clauses(
            QuerySyntax grammar,
            SolrQueryRequest req,
            Memory memory,
            boolean dropsStopWords,
            UnaryOperator<Query> finish) {
        this.grammar = grammar;
        this.req = req;
        this.memory = memory;
        this.dropsStopWords = dropsStopWords;
        this.finish = finish;
        grammar.setRemoveStopFilter(!dropsStopWords);
    }

    /** The fields searched so far. */
    Map<String, SearchedField> fields() {
        return fields;
    }

    /** Whether edismax would search the words of {@code field:(a b)} one by one, out of the reach of {@code mm}. */
    boolean isCutAtSpaces(String field) {
        return grammar.splitsForAnalyzers() || grammar.fieldsOf(field) != null;
    }

    /** A clause for each word, in one list for each stretch that was typed without a space. */
    List<List<Query>> words(String field, Plan plan, Widening widening) throws SyntaxError {
        List<Cover> covers = new ArrayList<>();
        plan.joints().forEach(joint -> covers.add(new Cover(joint.start(), joint.end(), 1, one -> one.word(joint))));
        String text = plan.text();
        covers.add(new Cover(0, text.length(), 1f / plan.words().size(), one -> one.acrossSpaces(text)));
        List<List<Query>> stretches = new ArrayList<>();
        int next = 0;
        for (int from = 0; from < text.length(); ) {
            int first = next;
            int to = from;
            while (to < text.length() && !Plan.hasSpace(text, to, to + 1)) {
                boolean startsWord =
                        next < plan.words().size() && plan.words().get(next).start() == to;
                to = startsWord ? plan.words().get(next++).end() : to + 1;
            }
            if (to > from) {
                String typed = text.substring(from, to);
                List<Span> words = plan.words().subList(first, next);
                PerField uncut = one -> one.uncut(typed);
                if (words.size() > 1
                        || (words.size() == 1 && !words.get(0).text().equals(typed))) {
                    covers.add(new Cover(from, to, 1f / words.size(), uncut));
                }
                List<Query> clauses = stretch(field, typed, words, covers, widening);
                Query whole = clauses.isEmpty() ? inAny(field, uncut) : null;
                stretches.add(whole == null ? clauses : List.of(whole));
            }
            from = to + 1;
        }
        stretches.removeIf(List::isEmpty);
        return stretches;
    }

    /** A word that no field can search, such as a stop word, gets no clause, whatever covers it. */
    private List<Query> stretch(String field, String typed, List<Span> words, List<Cover> covers, Widening widening)
            throws SyntaxError {
        List<Query> clauses = new ArrayList<>();
        for (Span word : words) {
            boolean[] searchable = {false};
            Query clause = inAny(field, searched -> {
                List<@Nullable Query> ways = new ArrayList<>();
                Query alone = searched.word(word);
                searchable[0] |= alone != null;
                boolean isPlainPart =
                        words.size() > 1 && !word.recognised() && word.added().isEmpty();
                ways.add(isPlainPart && searched.isOneTerm(typed) ? null : alone);
                for (Cover cover : covers) {
                    ways.add(cover.start <= word.start() && word.end() <= cover.end ? cover.in(searched) : null);
                }
                return best(ways);
            });
            if (searchable[0] && clause != null) {
                clauses.add(widening.of(word, clause));
            }
        }
        return clauses;
    }

    /** A span alone, in the best of the searched fields. */
    @Nullable
    Query inAnyField(String field, Span span) throws SyntaxError {
        return inAny(field, searched -> searched.word(span));
    }

    /** The same among the fields of Bieming's type, which alone hold every unit and every pair. */
    @Nullable
    Query inUnitFields(String field, Span span) throws SyntaxError {
        return inAny(field, searched -> searched instanceof UnitField ? searched.word(span) : null);
    }

    boolean searchesUnits() {
        return fields.values().stream().anyMatch(UnitField.class::isInstance);
    }

    /** One clause for a plan that was typed in quotes. */
    @Nullable
    Query quoted(String field, Plan plan, int slop) throws SyntaxError {
        return inAny(field, searched -> phrase(searched, plan, 0, plan.text().length(), plan.words(), slop));
    }

    /** One clause for some of a plan's words as a phrase, in the fields that keep at least {@code fewest} of them. */
    @Nullable
    Query phrase(Fields among, Plan plan, List<Span> words, int fewest, int slop) throws SyntaxError {
        int from = words.get(0).start();
        int to = words.get(words.size() - 1).end();
        return inAny(among, 0, searched -> {
            int kept = 0;
            for (int i = 0; i < words.size() && kept < fewest; i++) {
                kept += searched.word(words.get(i)) == null ? 0 : 1;
            }
            return kept < fewest ? null : phrase(searched, plan, from, to, words, slop);
        });
    }

    private static @Nullable Query phrase(SearchedField field, Plan plan, int from, int to, List<Span> words, int slop)
            throws SyntaxError {
        List<@Nullable Query> ways = new ArrayList<>();
        ways.add(field.phrase(plan.text(), from, to, words, slop));
        for (Span joint : plan.joints()) {
            if (joint.start() == words.get(0).start()
                    && joint.end() == words.get(words.size() - 1).end()) {
                ways.add(field.word(joint));
            }
        }
        return best(ways);
    }

    private @Nullable Query inAny(String name, PerField query) throws SyntaxError {
        return inAny(name, 0, query);
    }

    private @Nullable Query inAny(String name, int depth, PerField query) throws SyntaxError {
        Fields among = grammar.fieldsOf(name);
        if (among != null) {
            return inAny(among, depth + 1, query);
        }
        SchemaField field = req.getSchema().getFieldOrNull(name);
        return field == null ? null : query.in(fields.computeIfAbsent(name, unused -> searched(field)));
    }

    private @Nullable Query inAny(Fields among, int depth, PerField query) throws SyntaxError {
        if (depth > QueryLimits.MAX_DEPTH) {
            throw new SyntaxError("Field aliases lead to a cycle");
        }
        List<Query> queries = new ArrayList<>();
        for (Map.Entry<String, Float> field : among.boosts().entrySet()) {
            Query one = boosted(inAny(field.getKey(), depth, query), Objects.requireNonNullElse(field.getValue(), 1f));
            if (one != null) {
                queries.add(one);
            }
        }
        return queries.isEmpty() ? null : new DisjunctionMaxQuery(queries, among.tie());
    }

    private SearchedField searched(SchemaField field) {
        return UnitField.serves(field)
                ? new UnitField(
                        field,
                        dropsStopWords,
                        finish,
                        sharedByType.computeIfAbsent(
                                field.getType().getTypeName(),
                                type -> new UnitField.Shared(
                                        field, memory, req.getSearcher().getTopReaderContext())),
                        this::unitFieldsOfQf)
                : new OtherField(field, grammar, finish);
    }

    /** The fields in which a guard looks for the words that a document must or must not have. */
    private List<UnitField> unitFieldsOfQf() {
        List<UnitField> found = new ArrayList<>();
        try {
            inAny(grammar.getDefaultField(), field -> {
                if (field instanceof UnitField units) {
                    found.add(units);
                }
                return null;
            });
        } catch (SyntaxError e) {
            throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, e);
        }
        return found;
    }

    static @Nullable Query boosted(@Nullable Query query, float boost) {
        return query == null || boost == 1 ? query : new BoostQuery(query, boost);
    }

    private static @Nullable Query best(List<@Nullable Query> ways) {
        ways.removeIf(Objects::isNull);
        return ways.size() > 1 ? new DisjunctionMaxQuery(ways, 0) : ways.isEmpty() ? null : ways.get(0);
    }
}
