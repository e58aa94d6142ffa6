package org.bieming.builder.mine.resolve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.score.Round;
import org.bieming.builder.mine.score.Scored;
import org.bieming.builder.mine.signal.Measure;
import org.bieming.builder.mine.signal.MeasureGroup;

/** Gathers what a reviewer needs to judge a pair: counts, sentences, and what moved the model most. Any thread may use it. */
final class EvidenceFinder {
    private static final int REASONS = 3;

    /** In log odds. */
    private static final double LEAST_CREDIT = 0.25;

    private final PreparedCrawl crawl;
    private final Corpus corpus;
    private final Round round;
    private final Model model;
    private final Map<Integer, Quotations> names = new ConcurrentHashMap<>();
    private final Map<Term, Quotations> terms = new ConcurrentHashMap<>();

    EvidenceFinder(PreparedCrawl crawl, Round round, Model model) {
        this.crawl = crawl;
        this.round = round;
        this.model = model;
        corpus = crawl.corpus();
    }

    Evidence of(Scored scored) {
        Term term = scored.pair().term();
        Quotations name = names.computeIfAbsent(
                scored.pair().name(),
                index -> Quotations.of(
                        corpus, round.signals().anchors().all().get(index).mentions()));
        Map<MeasureGroup, Double> credits = credits(scored);
        List<String> against = new ArrayList<>();
        if (scored.conflicts()) {
            against.add("Its model number or suffix conflicts with the name's");
        }
        against.addAll(strongest(credits, -1, MeasureGroup::against));
        return terms.computeIfAbsent(
                        term, absent -> Quotations.of(corpus, crawl.text().allMentions(term)))
                .asEvidence(name, strongest(credits, 1, MeasureGroup::inFavour), against);
    }

    private Map<MeasureGroup, Double> credits(Scored scored) {
        List<Measure> measures = model.measures();
        double[] byMeasure = model.credits(scored.pair().sheet().select(measures));
        Map<MeasureGroup, Double> credits = new EnumMap<>(MeasureGroup.class);
        for (int i = 0; i < byMeasure.length; i++) {
            credits.merge(measures.get(i).group(), byMeasure[i], Double::sum);
        }
        return credits;
    }

    private static List<String> strongest(
            Map<MeasureGroup, Double> credits, int sign, Function<MeasureGroup, String> words) {
        return credits.entrySet().stream()
                .filter(credit -> sign * credit.getValue() >= LEAST_CREDIT)
                .sorted(Comparator.comparingDouble(credit -> -sign * credit.getValue()))
                .limit(REASONS)
                .map(credit -> words.apply(credit.getKey()))
                .toList();
    }
}
