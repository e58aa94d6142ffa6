package org.bieming.builder.mine;

import java.util.ArrayList;
import java.util.List;
import org.bieming.builder.mine.anchor.NameGroups;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Assignment;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.MiningMethod;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.guard.SenseModel;
import org.bieming.builder.mine.guard.Senses;
import org.bieming.builder.mine.neighbour.NeighbourFinder;
import org.bieming.builder.mine.neighbour.SynonymFinder;
import org.bieming.builder.mine.propose.Proposals;
import org.bieming.builder.mine.resolve.Candidates;
import org.bieming.builder.mine.resolve.RelationFinder;
import org.bieming.builder.mine.resolve.SpelledVectors;
import org.bieming.builder.mine.score.Miner;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.score.Round;
import org.bieming.builder.mine.score.Verdicts;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.vectors.encoded.WordEncoder;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Proposes widely, then verifies each pair by a learned scorer over many kinds of evidence.
 *
 * @param encoder null to take the neighbours of ordinary words from Word2Vec alone
 */
public record DefaultMethod(Model model, SenseModel senses, VectorTuning tuning, @Nullable WordEncoder encoder)
        implements MiningMethod {
    public DefaultMethod(Model model) {
        this(model, SenseModel.shipped(), VectorTuning.NONE, null);
    }

    @Override
    public Findings mine(Assignment assignment) {
        Progress progress = assignment.progress();
        PreparedCrawl study = PreparedCrawl.of(
                assignment.documents(), assignment.names(), assignment.threads(), assignment.seed(), progress);
        List<PreparedCrawl> departments = NameGroups.of(study, NameGroups.MOST_NAMES);
        List<Candidate> candidates = new ArrayList<>();
        List<Relation> relations = new ArrayList<>();
        try (Workers workers = new Workers(assignment.threads())) {
            try (Progress.Stage stage =
                    progress.start("Scoring candidates", (long) departments.size() * Miner.ROUNDS)) {
                Proposals proposals = Proposals.fromEverySource(study);
                for (PreparedCrawl department : departments) {
                    Verdicts verdicts = new Verdicts(department, assignment.verdicts());
                    Round round = Miner.mine(department, proposals, model, verdicts, workers, stage);
                    candidates.addAll(new Candidates(department, round, model).list(assignment.verdicts()));
                    relations.addAll(RelationFinder.of(department, round));
                }
            }
            Senses.Settled settled = Senses.settle(study, Candidates.joined(candidates), relations, senses, workers);
            List<Candidate> joined = settled.candidates();
            Findings mined = new Findings(
                    joined, settled.relations(), List.of(), List.of(), new SpelledVectors(study, workers).vectors());
            WordVectors vectors = tuning.tune(study, mined, assignment);
            return new Findings(
                    joined,
                    settled.relations(),
                    new NeighbourFinder(study.text(), vectors, workers).find(encoder, progress),
                    new SynonymFinder(study.text(), study.space(), joined).find(),
                    vectors);
        }
    }
}
