package org.bieming.builder.mine.resolve;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.score.Round;
import org.bieming.builder.mine.score.Scored;
import org.bieming.builder.mine.signal.Measure;
import org.bieming.builder.mine.signal.MeasureGroup;

/** Gathers what a reviewer needs to judge a pair: counts, sentences, and what moved the model most. */
final class EvidenceFinder {
    private static final int REASONS = 3;

    /** In log odds. */
    private static final double LEAST_CREDIT = 0.25;

    private static final int EXAMPLES = 4;
    private static final int EXAMPLE_MARGIN = 36;

    private record Name(IntSet documents, List<String> examples) {}

    private final PreparedCrawl study;
    private final Corpus corpus;
    private final Round round;
    private final Model model;
    private final Map<Integer, Name> names = new HashMap<>();

    EvidenceFinder(PreparedCrawl study, Round round, Model model) {
        this.study = study;
        this.round = round;
        this.model = model;
        corpus = study.corpus();
    }

    Evidence of(Scored scored) {
        Term term = scored.pair().term();
        Name name = names.computeIfAbsent(scored.pair().name(), index -> {
            long[] mentions = round.signals().anchors().all().get(index).mentions();
            return new Name(documentsOf(mentions), examples(mentions));
        });
        IntSet documents = documentsOf(study.text().allMentions(term));
        int gain = (int) documents
                .intStream()
                .filter(document -> !name.documents.contains(document))
                .count();
        Map<MeasureGroup, Double> credits = credits(scored);
        List<String> against = new ArrayList<>();
        if (scored.conflicts()) {
            against.add("Its model number or suffix conflicts with the name's");
        }
        against.addAll(strongest(credits, -1, MeasureGroup::against));
        return new Evidence(
                documents.size(),
                gain,
                strongest(credits, 1, MeasureGroup::inFavour),
                against,
                examples(term.mentions()),
                name.examples);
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

    private IntSet documentsOf(long[] mentions) {
        return IntOpenHashSet.toSet(Arrays.stream(mentions).mapToInt(span -> corpus.documentAt(Spans.start(span))));
    }

    /** Spread evenly and not picked, so that a term that mostly means something else is seen to. */
    private List<String> examples(long[] mentions) {
        return Arrays.stream(Occurrences.thin(mentions, EXAMPLES))
                .mapToObj(span -> corpus.quote(span, EXAMPLE_MARGIN))
                .distinct()
                .toList();
    }
}
