package org.bieming.solr.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.bieming.lexicon.Lexicon;
import org.bieming.plan.Alternative;
import org.bieming.plan.LooseTerms;
import org.bieming.plan.Plan;
import org.bieming.plan.Span;

/** What {@code debug=query} shows of a query's plans. */
final class DebugReport {
    private DebugReport() {}

    static NamedList<Object> of(
            Lexicon lexicon,
            Options options,
            PlannedQuery planned,
            Ranking ranking,
            Map<String, SearchedField> fields) {
        List<Plan> plans = planned.searchedPlans();
        NamedList<Object> report = new SimpleOrderedMap<>();
        report.add("lexicon", lexicon.version());
        report.add("aliases", options.expansion().aliases());
        report.add("neighbours", options.expansion().neighbours().toString());
        report.add(
                "words",
                plans.stream()
                        .flatMap(plan -> plan.words().stream())
                        .map(Span::text)
                        .toList());
        List<Span> particles = new ArrayList<>();
        planned.plans().forEach(plan -> particles.addAll(plan.words()));
        plans.forEach(plan -> plan.words().forEach(particles::remove));
        if (!particles.isEmpty()) {
            report.add("particles", particles.stream().map(Span::text).toList());
        }
        List<NamedList<Object>> spans = new ArrayList<>();
        plans.stream()
                .flatMap(plan -> plan.spans().stream())
                .filter(span -> span.recognised()
                        || !span.added().isEmpty()
                        || !span.trimmed().isEmpty())
                .forEach(span -> spans.add(span(span)));
        report.add("spans", spans);
        addLoose(ranking, spans, report);
        NamedList<Object> searched = new SimpleOrderedMap<>();
        fields.forEach((name, field) -> searched.add(
                name, field.description() + (field.trimmed() == 0 ? "" : "; spellings trimmed: " + field.trimmed())));
        report.add("fields", searched);
        return report;
    }

    /** Neighbours that add hits are listed with all else that does, and those that do not apart. */
    private static void addLoose(Ranking ranking, List<NamedList<Object>> spans, NamedList<Object> report) {
        List<NamedList<Object>> neighbours =
                ranking.spans(LooseTerms::neighbours).map(DebugReport::span).toList();
        if (ranking.isRelated()) {
            spans.addAll(neighbours);
        } else {
            report.add("reordering", neighbours);
        }
        report.add("parts", ranking.spans(LooseTerms::parts).map(Span::text).toList());
        report.add("pairs", ranking.spans(LooseTerms::pairs).map(Span::text).toList());
    }

    private static NamedList<Object> span(Span span) {
        NamedList<Object> report = new SimpleOrderedMap<>();
        report.add("text", span.text());
        addShields(span.typed(), report);
        report.add("added", span.added().stream().map(DebugReport::alternative).toList());
        if (!span.trimmed().isEmpty()) {
            report.add(
                    "trimmed",
                    span.trimmed().stream().map(DebugReport::alternative).toList());
        }
        return report;
    }

    private static NamedList<Object> alternative(Alternative alternative) {
        NamedList<Object> report = new SimpleOrderedMap<>();
        report.add("term", alternative.spelling());
        if (alternative.spellings().size() > 1) {
            report.add(
                    "also",
                    alternative.spellings().subList(1, alternative.spellings().size()));
        }
        report.add("weight", alternative.weight());
        report.add("why", alternative.why());
        addShields(alternative, report);
        if (!alternative.guard().isNone()) {
            report.add("guard", alternative.guard().toString());
        }
        return report;
    }

    private static void addShields(Alternative alternative, NamedList<Object> report) {
        if (!alternative.shields().isEmpty()) {
            report.add(
                    "shields",
                    alternative.shields().stream()
                            .map(Alternative.Shield::spelling)
                            .toList());
        }
    }
}
