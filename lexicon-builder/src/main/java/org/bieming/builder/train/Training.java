package org.bieming.builder.train;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.propose.Proposals;
import org.bieming.builder.mine.resolve.Candidates;
import org.bieming.builder.mine.score.Miner;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.score.Round;
import org.bieming.builder.mine.score.Verdicts;
import org.bieming.builder.train.eval.Figures;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;

/**
 * A scorer fitted to labelled sets.
 *
 * @param heldOut for each set by its title, the scorer that was fitted without it, and how that one did on it
 */
public record Training(Model model, Map<String, Trial> heldOut) {
    /** A set mined by a scorer that never saw it. */
    public record Trial(Model model, List<Candidate> candidates, Figures figures) {}

    public static Training on(List<LabelledSet> sets, Workers workers, Progress progress) {
        List<Proposals> proposals =
                sets.stream().map(set -> Proposals.fromEverySource(set.crawl())).toList();
        List<SetExamples> bySet = examplesOf(sets, proposals, workers, progress);
        // Model n leaves out set n, so the last leaves out none.
        Model[] models = new Model[sets.size() + 1];
        try (Progress.Stage stage = progress.start("Fitting", models.length)) {
            workers.forEach(models.length, leftOut -> {
                models[leftOut] =
                        Fitter.fit(allBut(sets, leftOut).mapToObj(bySet::get).toList());
                stage.advance(1);
            });
        }
        List<Round> rounds = new ArrayList<>();
        try (Progress.Stage stage = progress.start("Mining held-out sets", (long) sets.size() * Miner.ROUNDS)) {
            for (int i = 0; i < sets.size(); i++) {
                Verdicts none = new Verdicts(sets.get(i).crawl(), List.of());
                rounds.add(Miner.mine(sets.get(i).crawl(), proposals.get(i), models[i], none, workers, stage));
            }
        }
        Map<String, Trial> trials = new LinkedHashMap<>();
        for (int i = 0; i < sets.size(); i++) {
            LabelledSet set = sets.get(i);
            Model model = withThreshold(models, sets, rounds, i);
            List<Candidate> candidates = new Candidates(set.crawl(), rounds.get(i), model).list(List.of(), workers);
            trials.put(set.title(), new Trial(model, candidates, set.key().score(candidates)));
        }
        return new Training(withThreshold(models, sets, rounds, sets.size()), trials);
    }

    private static List<SetExamples> examplesOf(
            List<LabelledSet> sets, List<Proposals> proposals, Workers workers, Progress progress) {
        List<SetExamples> bySet = new ArrayList<>();
        try (Progress.Stage stage = progress.start("Measuring examples", sets.size())) {
            for (int i = 0; i < sets.size(); i++) {
                bySet.add(new SetExamples(sets.get(i), proposals.get(i), workers));
                if (bySet.get(i).examples().stream().noneMatch(Example::alias)) {
                    throw new BadInputException("none of the aliases that "
                            + sets.get(i).title() + " labels was found in its crawl, so it has nothing to teach.");
                }
                stage.advance(1);
            }
        }
        return bySet;
    }

    private static IntStream allBut(List<LabelledSet> sets, int leftOut) {
        return IntStream.range(0, sets.size()).filter(set -> set != leftOut);
    }

    private static Model withThreshold(Model[] models, List<LabelledSet> sets, List<Round> rounds, int leftOut) {
        return models[leftOut].withThreshold(Threshold.of(allBut(sets, leftOut)
                .mapToObj(set -> new Threshold.Mined(sets.get(set), rounds.get(set)))
                .toList()));
    }
}
