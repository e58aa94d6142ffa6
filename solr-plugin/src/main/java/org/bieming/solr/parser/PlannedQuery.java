package org.bieming.solr.parser;

import static org.bieming.solr.release.Portable.occurOf;
import static org.bieming.solr.release.Portable.queryOf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.query.FilterQuery;
import org.apache.solr.search.QueryUtils;
import org.apache.solr.search.SyntaxError;
import org.bieming.plan.Budget;
import org.bieming.plan.NeighbourMode;
import org.bieming.plan.Plan;
import org.jspecify.annotations.Nullable;

/**
 * The grammar's tree, with a plan for each of its texts. The Lucene query and the debug output both derive from it.
 *
 * <p>{@code mm} counts the optional words and clauses at the root. Elsewhere it applies, as in edismax, to the words
 * that one stretch of text is cut into. A required or excluded stretch needs all its words.
 */
final class PlannedQuery {
    /**
     * How {@code mm} applies.
     *
     * @param atRoot differs from {@code within} only in ignoring the default that {@code q.op} implies
     */
    record Matching(MinMatch atRoot, MinMatch within) {}

    private final Query tree;
    private final Matching matching;
    private final QueryLimits limits;
    private final Map<TypedText, Plan> plans = new LinkedHashMap<>();
    private final Map<TypedText, TextPlanner> planners = new HashMap<>();

    private final Map<TypedText, Plan> searched = new LinkedHashMap<>();
    private boolean allowsMissingWords;

    PlannedQuery(Query tree, TextPlanner planner, int budget, Matching matching, QueryLimits limits) {
        this.tree = tree;
        this.matching = matching;
        this.limits = limits;
        if (tree instanceof BooleanQuery root) {
            planRoot(root, planner);
        } else {
            plan(tree, planner, matching.within(), false);
        }
        var fitted = Budget.fit(List.copyOf(plans.values()), budget).iterator();
        plans.replaceAll((text, plan) -> plannerOf(text).complete(text, fitted.next()));
        plans.forEach((text, plan) -> searched.put(text, plannerOf(text).counted(text, plan)));
    }

    /** The plans with all their words. */
    List<Plan> plans() {
        return List.copyOf(plans.values());
    }

    /** The same without the particles that are not searched. */
    List<Plan> searchedPlans() {
        return List.copyOf(searched.values());
    }

    /** The searched plans that may be matched loosely: those that are not quoted, excluded or filters. */
    Map<TypedText, Plan> loosePlans() {
        Map<TypedText, Plan> loose = new LinkedHashMap<>(searched);
        loose.keySet()
                .removeIf(text ->
                        text.isQuoted() || plannerOf(text).options().expansion().neighbours() == NeighbourMode.OFF);
        return loose;
    }

    /** Whether it asks for nothing but words, apart from exclusions, so that {@code mm} counts just those. */
    boolean isOnlyWords() {
        return tree instanceof BooleanQuery root
                && root.clauses().stream().allMatch(clause -> clause.isProhibited() || optionalWords(clause) != null);
    }

    /** Whether {@code mm} lets a hit lack some of what it counts at the root. */
    boolean allowsMissingWords() {
        return allowsMissingWords;
    }

    boolean relaxes() {
        return matching.atRoot().autoRelax();
    }

    private void planRoot(BooleanQuery root, TextPlanner planner) {
        List<TypedText> spaced = new ArrayList<>();
        int count = 0;
        for (BooleanClause clause : root) {
            TypedText words = optionalWords(clause);
            plan(clause, planner, words != null ? MinMatch.ALL : matching.within(), false);
            Plan plan = words == null ? null : plans.get(words);
            if (words == null || plan == null) {
                count += occurOf(clause) == Occur.SHOULD ? 1 : 0;
            } else if (!matching.atRoot().needsAll() && plan.hasSpacedName()) {
                spaced.add(words);
                count += planner.counted(words, planner.plan(words, true))
                        .words()
                        .size();
            } else {
                count += planner.counted(words, plan).words().size();
            }
        }
        limits.checkCount(count);
        allowsMissingWords = !matching.atRoot().needsAll() && !matching.atRoot().needsAllOf(count);
        if (allowsMissingWords) {
            spaced.forEach(words -> plans.put(words, planner.plan(words, true)));
        }
    }

    private void plan(BooleanClause clause, TextPlanner planner, MinMatch ifOptional, boolean excluded) {
        boolean excludes = clause.isProhibited();
        TextPlanner used = excludes ? planner.exact() : planner;
        plan(queryOf(clause), used, occurOf(clause) == Occur.SHOULD ? ifOptional : MinMatch.ALL, excluded || excludes);
    }

    private void plan(Query node, TextPlanner planner, MinMatch mm, boolean excluded) {
        if (node instanceof TypedText typed) {
            Plan plan = planner.plan(typed, false);
            limits.checkCount(plan.words().size());
            if (!excluded && (typed.isQuoted() ? typed.slop > 0 : !mm.needsAll()) && plan.hasSpacedName()) {
                Plan apart = planner.plan(typed, true);
                plan = typed.isQuoted()
                                || !mm.needsAllOf(
                                        planner.counted(typed, apart).words().size())
                        ? apart
                        : plan;
            }
            plans.put(typed, plan);
            planners.put(typed, planner);
        } else if (node instanceof BooleanQuery level) {
            level.forEach(clause -> plan(clause, planner, matching.within(), excluded));
        } else if (node instanceof BoostQuery boosted) {
            plan(boosted.getQuery(), planner, mm, excluded);
        } else if (node instanceof ConstantScoreQuery constant) {
            plan(constant.getQuery(), planner, mm, excluded);
        } else if (node instanceof FilterQuery filter) {
            plan(filter.getQuery(), planner.exact(), mm, excluded);
        }
    }

    /** The Lucene query, or null if no field can make anything of any word. */
    @Nullable
    Query build(Clauses clauses, Function<TypedText, Clauses.Widening> widening) throws SyntaxError {
        return tree instanceof BooleanQuery root
                ? level(root, true, clauses, widening)
                : build(tree, matching.within(), clauses, widening);
    }

    private @Nullable Query build(
            Query node, MinMatch mm, Clauses clauses, Function<TypedText, Clauses.Widening> widening)
            throws SyntaxError {
        if (node instanceof TypedText typed) {
            return typed.isQuoted()
                    ? clauses.quoted(typed.field, planOf(typed), typed.slop)
                    : mm.join(clauses.words(typed.field, planOf(typed), widening.apply(typed)).stream()
                            .flatMap(List::stream)
                            .toList());
        } else if (node instanceof BooleanQuery level) {
            return level(level, false, clauses, widening);
        } else if (node instanceof BoostQuery boosted) {
            return Clauses.boosted(build(boosted.getQuery(), mm, clauses, widening), boosted.getBoost());
        } else if (node instanceof ConstantScoreQuery constant) {
            Query inner = build(constant.getQuery(), mm, clauses, widening);
            return inner == null ? null : new ConstantScoreQuery(inner);
        } else if (node instanceof FilterQuery filter) {
            Query inner = build(filter.getQuery(), mm, clauses, widening);
            return inner == null ? null : new FilterQuery(inner);
        }
        return node;
    }

    private @Nullable Query level(
            BooleanQuery level, boolean isRoot, Clauses clauses, Function<TypedText, Clauses.Widening> widening)
            throws SyntaxError {
        List<BooleanClause> built = new ArrayList<>();
        for (BooleanClause clause : level) {
            TypedText words = optionalWords(clause);
            List<@Nullable Query> queries = new ArrayList<>();
            if (words != null && (isRoot || clauses.isCutAtSpaces(words.field))) {
                for (List<Query> stretch : clauses.words(words.field, planOf(words), widening.apply(words))) {
                    if (isRoot) {
                        queries.addAll(stretch);
                    } else {
                        queries.add(matching.within().join(stretch));
                    }
                }
            } else {
                boolean optional = occurOf(clause) == Occur.SHOULD;
                queries.add(build(queryOf(clause), optional ? matching.within() : MinMatch.ALL, clauses, widening));
            }
            for (Query query : queries) {
                if (query != null) {
                    built.add(new BooleanClause(query, occurOf(clause)));
                }
            }
        }
        if (built.isEmpty() || (built.size() == 1 && occurOf(built.get(0)) == Occur.SHOULD)) {
            return built.isEmpty() ? null : queryOf(built.get(0));
        }
        if (isRoot) {
            return QueryUtils.makeQueryable(matching.atRoot().applyTo(built));
        }
        BooleanQuery.Builder builder = new BooleanQuery.Builder();
        built.forEach(builder::add);
        return QueryUtils.makeQueryable(builder.setMinimumNumberShouldMatch(level.getMinimumNumberShouldMatch())
                .build());
    }

    private static @Nullable TypedText optionalWords(BooleanClause clause) {
        return occurOf(clause) == Occur.SHOULD && queryOf(clause) instanceof TypedText typed && !typed.isQuoted()
                ? typed
                : null;
    }

    private Plan planOf(TypedText text) {
        return Objects.requireNonNull(searched.get(text));
    }

    private TextPlanner plannerOf(TypedText text) {
        return Objects.requireNonNull(planners.get(text));
    }
}
