package org.bieming.solr.parser;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.search.SyntaxError;
import org.bieming.lexicon.Lexicon;
import org.bieming.plan.LooseTerms;
import org.bieming.plan.NeighbourMode;
import org.bieming.plan.Plan;
import org.bieming.plan.Span;
import org.bieming.solr.query.RankSource;
import org.jspecify.annotations.Nullable;

/**
 * Brings a query's {@link LooseTerms} into its Lucene query. With {@code related} a neighbour or a part satisfies its word,
 * and such documents come after those that need none. Otherwise they only add to the score of what matches anyway.
 */
final class Ranking {
    /** A longer text is pasted, and has words enough to rank by. */
    private static final int MAX_WORDS = 16;

    /** Each neighbour costs a look-up in each field, and they matter most where a hit may lack a word. */
    private static final int NEIGHBOURS_FOR_MISSING_WORDS = 8;

    private static final int NEIGHBOURS_TO_MATCH = 4;
    private static final int NEIGHBOURS_AMONG_FULL_MATCHES = 2;

    private static final float PART_BOOST = 0.6f;
    private static final float PAIR_BOOST = 0.5f;

    /** Small enough that no length of a field and no weight of an alias brings a full match down among the others. */
    private static final double BELOW_FULL_MATCHES = 0.001;

    /** Where every word is required, a hit that lacks the exact match has the loose one. */
    private static final Query EVERY_HIT = new MatchAllDocsQuery();

    private final PlannedQuery planned;
    private final boolean related;
    private final boolean allowsMissingWords;
    private final Map<TypedText, LooseTerms> terms = new LinkedHashMap<>();

    Ranking(PlannedQuery planned, Lexicon lexicon, Options options) {
        this.planned = planned;
        related = options.expansion().neighbours() == NeighbourMode.RELATED;
        allowsMissingWords = planned.isOnlyWords() && planned.allowsMissingWords();
        Map<TypedText, Plan> plans = planned.loosePlans();
        int words =
                plans.values().stream().mapToInt(plan -> plan.words().size()).sum();
        if (words > 0 && words <= MAX_WORDS) {
            int most = allowsMissingWords
                    ? NEIGHBOURS_FOR_MISSING_WORDS
                    : related ? NEIGHBOURS_TO_MATCH : NEIGHBOURS_AMONG_FULL_MATCHES;
            int each = Math.min(most, options.budget() / words);
            plans.forEach((text, plan) ->
                    terms.put(text, LooseTerms.of(plan, lexicon, each, related, related || allowsMissingWords)));
        }
    }

    /** Whether they add hits. */
    boolean isRelated() {
        return related;
    }

    Stream<Span> spans(Function<LooseTerms, List<Span>> kind) {
        return terms.values().stream().map(kind).flatMap(List::stream);
    }

    /** The Lucene query, or null if no field can make anything of any word. */
    @Nullable
    Query build(Clauses clauses) throws SyntaxError {
        List<RankSource.Word> words = new ArrayList<>();
        List<Query> hints = new ArrayList<>();
        Query matching = planned.build(clauses, text -> (word, exact) -> {
            LooseTerms loose = terms.get(text);
            if (loose == null) {
                return exact;
            }
            Query near = loosely(text.field, word, loose, clauses);
            words.add(new RankSource.Word(
                    exact, !allowsMissingWords ? EVERY_HIT : near == null ? new MatchNoDocsQuery() : near));
            if (near != null && !related) {
                hints.add(near);
            }
            return near != null && related ? anyOf(List.of(exact, near)) : exact;
        });
        if (matching == null || words.isEmpty()) {
            return matching;
        }
        for (Map.Entry<TypedText, LooseTerms> text : terms.entrySet()) {
            for (Span pair : text.getValue().pairs()) {
                add(hints, clauses.inUnitFields(text.getKey().field, pair), PAIR_BOOST);
            }
        }
        if (related) {
            return belowFullMatches(matching, anyOf(hints), words, clauses);
        }
        boolean countsWords = allowsMissingWords && words.size() > 1 && clauses.searchesUnits();
        return hints.isEmpty() && !countsWords
                ? matching
                : RankSource.rank(matching, new RankSource.Rules(anyOf(hints), countsWords ? words : List.of(), 1));
    }

    private Query belowFullMatches(Query matching, Query hints, List<RankSource.Word> words, Clauses clauses)
            throws SyntaxError {
        if (planned.isOnlyWords() && !planned.relaxes()) {
            return RankSource.rank(matching, new RankSource.Rules(hints, words, BELOW_FULL_MATCHES));
        }
        Query exact = Objects.requireNonNull(planned.build(clauses, text -> (word, clause) -> clause));
        // mm.autoRelax goes by the shape of each clause, so it may excuse a word only while that word is exact.
        Query all = planned.relaxes() ? anyOf(List.of(matching, new BoostQuery(exact, 0))) : matching;
        return RankSource.rank(
                all, new RankSource.Rules(hints, List.of(new RankSource.Word(exact, EVERY_HIT)), BELOW_FULL_MATCHES));
    }

    private static @Nullable Query loosely(String field, Span word, LooseTerms loose, Clauses clauses)
            throws SyntaxError {
        List<Query> ways = new ArrayList<>();
        for (Span near : loose.neighbours()) {
            if (near.start() <= word.start() && word.end() <= near.end()) {
                add(ways, clauses.inAnyField(field, near), 1);
            }
        }
        for (Span part : loose.parts()) {
            if (word.start() <= part.start() && part.end() <= word.end()) {
                add(ways, clauses.inUnitFields(field, part), PART_BOOST);
            }
        }
        return ways.isEmpty() ? null : anyOf(ways);
    }

    private static void add(List<Query> queries, @Nullable Query query, float boost) {
        if (query != null) {
            queries.add(Clauses.boosted(query, boost));
        }
    }

    /** Matches what any of them does, and sums their scores. */
    private static Query anyOf(List<Query> queries) {
        if (queries.size() == 1) {
            return queries.get(0);
        }
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        queries.forEach(query -> any.add(query, BooleanClause.Occur.SHOULD));
        return any.build();
    }
}
