package org.bieming.builder.mine;

import java.util.List;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Assignment;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.MiningMethod;
import org.bieming.builder.mine.findings.Neighbour;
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
import org.bieming.builder.mine.signal.Contenders;
import org.bieming.builder.vectors.ResultCache;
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
public record DefaultMethod(
        Model model, SenseModel senses, VectorTuning tuning, @Nullable WordEncoder encoder, ResultCache cache)
        implements MiningMethod {
    public DefaultMethod(Model model) {
        this(model, SenseModel.shipped(), VectorTuning.NONE, null, ResultCache.NONE);
    }

    @Override
    public Findings mine(Assignment assignment) {
        Progress progress = assignment.progress();
        PreparedCrawl whole = PreparedCrawl.of(
                assignment.documents(), assignment.names(), assignment.threads(), assignment.seed(), cache, progress);
        PreparedCrawl crawl =
                whole.names().size() > Contenders.FEW_NAMES ? whole.ofHeldNames(assignment.verdicts()) : whole;
        try (Workers workers = new Workers(assignment.threads())) {
            WordVectors trained = new SpelledVectors(crawl, workers).vectors();
            if (tuning.equals(VectorTuning.NONE)) {
                NeighbourFinder neighbours = new NeighbourFinder(crawl.text(), trained, encoder, workers, progress);
                return workers.both(
                        () -> aliases(crawl, trained, assignment, workers),
                        () -> neighbours.find(cache),
                        (mined, found) -> completed(mined, found, trained));
            }
            Findings mined = aliases(crawl, trained, assignment, workers);
            WordVectors tuned = tuning.tune(crawl, mined, assignment);
            return completed(
                    mined, new NeighbourFinder(crawl.text(), tuned, encoder, workers, progress).find(cache), tuned);
        }
    }

    private static Findings completed(Findings mined, List<Neighbour> neighbours, WordVectors vectors) {
        return new Findings(mined.candidates(), mined.relations(), neighbours, mined.synonyms(), vectors);
    }

    /** All the findings but the neighbours. */
    private Findings aliases(PreparedCrawl crawl, WordVectors vectors, Assignment assignment, Workers workers) {
        List<Candidate> candidates;
        List<Relation> relations;
        try (Progress.Stage stage = assignment.progress().start("Scoring candidates", Miner.ROUNDS)) {
            Verdicts verdicts = new Verdicts(crawl, assignment.verdicts());
            Round round = Miner.mine(crawl, Proposals.fromEverySource(crawl), model, verdicts, workers, stage);
            candidates = new Candidates(crawl, round, model).list(assignment.verdicts(), workers);
            relations = RelationFinder.of(crawl, round);
        }
        Senses.Settled settled = Senses.settle(crawl, candidates, relations, senses, workers);
        return new Findings(
                settled.candidates(),
                settled.relations(),
                List.of(),
                new SynonymFinder(crawl.text(), crawl.space(), settled.candidates()).find(),
                vectors);
    }
}
