package org.bieming.builder.mine.resolve;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.score.Round;
import org.bieming.builder.mine.score.Scored;
import org.bieming.text.TermKey;

/** Chooses the pairs that are worth a reviewer's time, and gives each its status and evidence. */
public final class Candidates {
    private static final int PENDING_A_NAME = 30;
    private static final double LEAST_SCORE = 0.0003;

    /** A pair that fails a hard check is listed, as rejected, only if the model liked it this much. */
    private static final double LEAST_REJECTED = 0.1;

    private final PreparedCrawl crawl;
    private final Round round;
    private final Model model;

    public Candidates(PreparedCrawl crawl, Round round, Model model) {
        this.crawl = crawl;
        this.round = round;
        this.model = model;
    }

    /** The best first. A pair that the user has decided is listed whatever its score, for the sake of its evidence. */
    public List<Candidate> list(List<Verdict> verdicts) {
        Set<List<String>> decided = new HashSet<>();
        verdicts.forEach(verdict -> decided.add(List.of(verdict.name(), TermKey.of(verdict.alias()))));
        EvidenceFinder evidence = new EvidenceFinder(crawl, round, model);
        int[] pending = new int[crawl.names().size()];
        List<Candidate> candidates = new ArrayList<>();
        for (Scored scored : round.pairs()) {
            String name = crawl.names().get(scored.pair().name());
            Status status = scored.conflicts()
                    ? Status.REJECTED
                    : scored.isAccepted(model.threshold()) ? Status.ACCEPTED : Status.PENDING;
            boolean listed = decided.contains(List.of(name, scored.pair().term().key()))
                    || switch (status) {
                        case ACCEPTED -> true;
                        case REJECTED -> scored.alone() >= LEAST_REJECTED;
                        case PENDING ->
                            scored.score() >= LEAST_SCORE
                                    && pending[scored.pair().name()]++ < PENDING_A_NAME;
                    };
            if (listed) {
                candidates.add(new Candidate(
                        name, scored.pair().term().spelling(), scored.score(), status, evidence.of(scored)));
            }
        }
        return candidates;
    }
}
