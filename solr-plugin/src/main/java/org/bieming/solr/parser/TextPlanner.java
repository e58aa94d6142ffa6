package org.bieming.solr.parser;

import java.util.function.Function;
import org.bieming.lexicon.Lexicon;
import org.bieming.plan.Corrections;
import org.bieming.plan.Memory;
import org.bieming.plan.Particles;
import org.bieming.plan.Plan;
import org.bieming.plan.Planner;
import org.bieming.plan.Variants;
import org.bieming.plan.Variants.Inflected;
import org.bieming.segment.Segmenter;
import org.bieming.solr.guess.Guessers;
import org.bieming.solr.guess.SearchedTerms;

/**
 * Plans the texts of one query as its options say.
 *
 * @param indexed what the documents hold, by the field or field alias that a text is searched in
 */
record TextPlanner(
        Lexicon lexicon,
        Segmenter segmenter,
        Guessers guessers,
        Memory memory,
        Function<String, SearchedTerms> indexed,
        Options options) {
    /** The planner for an exclusion or a filter inside the query. */
    TextPlanner exact() {
        return new TextPlanner(lexicon, segmenter, guessers, memory, indexed, options.exact());
    }

    /** The plan that the budget applies to; if {@code apart}, as by {@link Planner#planApart}. */
    Plan plan(TypedText typed, boolean apart) {
        Planner planner = new Planner(lexicon, segmenter, options.planned(), memory);
        return apart ? planner.planApart(typed.text) : planner.plan(typed.text);
    }

    /** Adds corrections and variants, after the budget so that they crowd nothing out. A quote is not corrected. */
    Plan complete(TypedText typed, Plan fitted) {
        SearchedTerms terms = indexed.apply(typed.field);
        Corrections corrections = new Corrections(lexicon, options.planned(), options.budget());
        Plan plan = options.inflected() == Inflected.ALL ? corrections.addNamesOfPlurals(fitted) : fitted;
        if (options.corrects() && !typed.isQuoted() && !typed.isPattern) {
            plan = corrections.addTo(plan, guessers.of(lexicon, terms));
        }
        return new Variants(lexicon, options.inflected(), terms).addTo(plan);
    }

    /** The plan with only the words that {@code mm} counts. Another analyzer has its own English stop words. */
    Plan counted(TypedText typed, Plan plan) {
        return options.dropsParticles() && !typed.isQuoted()
                ? Particles.leftOut(plan, indexed.apply(typed.field).areAllUnits())
                : plan;
    }
}
