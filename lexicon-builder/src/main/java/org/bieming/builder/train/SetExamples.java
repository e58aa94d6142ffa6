package org.bieming.builder.train;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.propose.Proposals;
import org.bieming.builder.mine.signal.Descriptions;
import org.bieming.builder.mine.signal.Measure;
import org.bieming.builder.mine.signal.Pair;
import org.bieming.builder.mine.signal.Signals;
import org.bieming.builder.train.eval.AnswerKey.Entry;
import org.bieming.builder.train.eval.AnswerKey.Label;
import org.bieming.builder.work.Workers;

/**
 * The examples that one set gives. It is measured in several situations, so that one model serves every round and
 * catalogues of any size. Hidden names and their aliases become rivals that the catalogue lacks.
 * No model has a part in this, so no set leaks into another's examples.
 */
final class SetExamples {
    /**
     * One way to see a set.
     *
     * @param shown the part of the catalogue that is shown
     * @param known the part of the aliases that are anchors
     * @param weight of all its draws together
     * @param draws how often those parts are drawn. With one, the model learns too much of that draw
     */
    private record Situation(double shown, double known, double weight, int draws) {}

    private static final List<Situation> SITUATIONS = List.of(
            new Situation(1, 0, 0.6, 1),
            new Situation(1, 0.5, 0.6, 3),
            new Situation(0.5, 0, 0.2, 1),
            new Situation(0.4, 0.4, 0.4, 3));

    /** A set with this many aliases has weight 1. One with more has less for each, so that no domain drowns the rest. */
    private static final double TYPICAL_ALIASES = 200;

    private final LabelledSet set;
    private final Workers workers;
    private final Descriptions ofWholeCrawl;
    private final List<Entry> entries;
    private final Random random = new Random(1);
    private final List<Example> examples = new ArrayList<>();

    SetExamples(LabelledSet set, Proposals proposals, Workers workers) {
        this.set = set;
        this.workers = workers;
        ofWholeCrawl = new Descriptions(set.crawl());
        entries = set.key().entries().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.documents()))
                .toList();
        for (Situation situation : SITUATIONS) {
            for (int draw = 0; draw < situation.draws; draw++) {
                measure(situation, proposals);
            }
        }
    }

    List<Example> examples() {
        return examples;
    }

    private void measure(Situation situation, Proposals ofWholeCatalogue) {
        List<String> names = set.crawl().names().stream()
                .filter(name -> random.nextDouble() < situation.shown)
                .toList();
        if (names.isEmpty()) {
            return;
        }
        boolean whole = names.equals(set.crawl().names());
        PreparedCrawl crawl = whole ? set.crawl() : set.crawl().withNames(names);
        Anchors anchors = new Anchors(
                crawl,
                entries.stream()
                        .filter(entry -> names.contains(entry.name())
                                && random.nextDouble() < situation.known * chanceOfBeingKnown(entry.label()))
                        .map(entry -> new Anchors.Alias(names.indexOf(entry.name()), entry.term()))
                        .toList());
        Proposals proposals = whole ? ofWholeCatalogue : Proposals.fromEverySource(crawl);
        Descriptions descriptions = whole ? ofWholeCrawl : new Descriptions(crawl);
        List<Pair> pairs = new Signals(crawl, descriptions, anchors, workers).measure(proposals.of(anchors, workers));
        long aliases =
                entries.stream().filter(entry -> entry.label() == Label.ALIAS).count();
        float weight = (float) (situation.weight / situation.draws * Math.sqrt(TYPICAL_ALIASES / aliases));
        for (Pair pair : pairs) {
            String name = names.get(pair.name());
            Label label = set.key().label(name, pair.term().spelling());
            if (label != Label.NEUTRAL && !pair.sheet().holds(Measure.CONFLICT)) {
                examples.add(new Example(pair.sheet().select(List.of(Measure.values())), label == Label.ALIAS, weight));
            }
        }
    }

    /** Real rounds have doubtful and wrong anchors too, and the model must learn not to follow those blindly. */
    private static double chanceOfBeingKnown(Label label) {
        return switch (label) {
            case ALIAS -> 1;
            case NEUTRAL -> 0.15;
            default -> 0.03;
        };
    }
}
