package org.bieming.builder.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.bieming.builder.mine.score.Forest;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.signal.Measure;

/** Fits a model's forest and network to the examples of some sets. */
final class Fitter {
    private static final int TREES = 300;
    private static final double LEARNING_RATE = 0.06;
    private static final int ROUGH_TREES = 20;
    private static final double ROUGH_LEARNING_RATE = 0.5;
    private static final double PLAIN_PROBABILITY = 0.003;
    private static final float PLAIN_SHARE = 0.05f;

    private Fitter() {}

    /** The model accepts nothing until it is given a threshold. */
    static Model fit(List<SetExamples> bySet) {
        List<Measure> measures = List.of(Measure.values());
        List<Example> all =
                bySet.stream().flatMap(set -> set.examples().stream()).toList();
        List<Example> telling = thinned(all, Booster.fit(measures, all, ROUGH_TREES, ROUGH_LEARNING_RATE));
        return new Model(
                measures, 1, Booster.fit(measures, telling, TREES, LEARNING_RATE), NetworkTrainer.fit(telling));
    }

    /** Most examples are plainly wrong, even to a rough model. A few of those, weighted up, do for them all. */
    private static List<Example> thinned(List<Example> examples, Forest rough) {
        Random random = new Random(1);
        List<Example> kept = new ArrayList<>();
        for (Example example : examples) {
            if (example.alias() || Model.sigmoid(rough.logOdds(example.values())) > PLAIN_PROBABILITY) {
                kept.add(example);
            } else if (random.nextDouble() < PLAIN_SHARE) {
                kept.add(new Example(example.values(), false, example.weight() / PLAIN_SHARE));
            }
        }
        return kept;
    }
}
