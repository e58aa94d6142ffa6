package org.bieming.solr.parser;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.search.Query;
import org.apache.solr.search.FieldParams;
import org.apache.solr.search.SyntaxError;
import org.bieming.plan.Plan;
import org.bieming.plan.Span;
import org.bieming.solr.parser.QuerySyntax.Fields;

/** The queries for {@code pf}, {@code pf2} and {@code pf3}: phrases of the plan's words, each with its aliases. */
final class PhraseBoosts {
    /** So many words in a row, or all for 0, with this slop. */
    private record Shape(int words, int slop) {}

    private PhraseBoosts() {}

    static List<Query> of(List<FieldParams> fields, float tie, List<Plan> plans, Clauses clauses) throws SyntaxError {
        Map<Shape, Map<String, Float>> byShape = new LinkedHashMap<>();
        for (FieldParams field : fields) {
            byShape.computeIfAbsent(new Shape(field.getWordGrams(), field.getSlop()), shape -> new LinkedHashMap<>())
                    .put(field.getField(), field.getBoost());
        }
        Plan plan = joined(plans);
        List<Span> words = plan.words();
        List<Query> boosts = new ArrayList<>();
        if (words.isEmpty() || (words.size() == 1 && !words.get(0).recognised())) {
            return boosts;
        }
        for (Map.Entry<Shape, Map<String, Float>> group : byShape.entrySet()) {
            Shape shape = group.getKey();
            int size = shape.words() == 0 ? words.size() : shape.words();
            for (int first = 0; first + size <= words.size(); first++) {
                Query phrase = clauses.phrase(
                        new Fields(group.getValue(), tie), plan, words.subList(first, first + size), shape.slop());
                if (phrase != null) {
                    boosts.add(phrase);
                }
            }
        }
        return boosts;
    }

    /** The plans as if their texts had been typed one after another. */
    private static Plan joined(List<Plan> plans) {
        StringBuilder text = new StringBuilder();
        List<Span> words = new ArrayList<>();
        List<Span> joints = new ArrayList<>();
        for (Plan plan : plans) {
            plan.words().forEach(word -> words.add(moved(word, text.length())));
            plan.joints().forEach(joint -> joints.add(moved(joint, text.length())));
            text.append(plan.text()).append(' ');
        }
        return new Plan(text.toString(), words, joints);
    }

    private static Span moved(Span span, int by) {
        return new Span(span.start() + by, span.end() + by, span.recognised(), span.alternatives(), span.trimmed());
    }
}
