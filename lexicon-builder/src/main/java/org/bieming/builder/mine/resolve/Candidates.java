package org.bieming.builder.mine.resolve;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.score.Round;
import org.bieming.builder.mine.score.Scored;
import org.bieming.builder.mine.signal.Contenders;
import org.bieming.builder.mine.signal.Pair;
import org.bieming.builder.work.Workers;
import org.bieming.text.TermKey;

/** Chooses the pairs that are worth a reviewer's time, and gives each its status and evidence. */
public final class Candidates {
    private static final int PENDING_A_NAME = 30;

    /** Nobody reviews a large catalogue so deeply. */
    private static final int PENDING_A_NAME_OF_MANY = 10;

    /** A term means one name, so it is next to never that of its sixth-best pair. */
    private static final int PENDING_A_TERM = 5;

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
    public List<Candidate> list(List<Verdict> verdicts, Workers workers) {
        List<Scored> listed = choose(verdicts);
        EvidenceFinder evidence = new EvidenceFinder(crawl, round, model);
        return workers.map(listed.size(), i -> {
            Scored scored = listed.get(i);
            return new Candidate(
                    nameOf(scored),
                    scored.pair().term().spelling(),
                    scored.score(),
                    statusOf(scored),
                    evidence.of(scored));
        });
    }

    private List<Scored> choose(List<Verdict> verdicts) {
        Set<List<String>> decided = new HashSet<>();
        verdicts.forEach(verdict -> decided.add(List.of(verdict.name(), TermKey.of(verdict.alias()))));
        int room = crawl.names().size() > Contenders.FEW_NAMES ? PENDING_A_NAME_OF_MANY : PENDING_A_NAME;
        int[] ofName = new int[crawl.names().size()];
        Object2IntOpenHashMap<Term> ofTerm = new Object2IntOpenHashMap<>();
        List<Scored> chosen = new ArrayList<>();
        for (Scored scored : round.pairs()) {
            Pair pair = scored.pair();
            boolean listed =
                    decided.contains(List.of(nameOf(scored), pair.term().key()))
                            || switch (statusOf(scored)) {
                                case ACCEPTED -> true;
                                case REJECTED -> scored.alone() >= LEAST_REJECTED;
                                case PENDING ->
                                    scored.score() >= LEAST_SCORE
                                            && ofTerm.addTo(pair.term(), 1) < PENDING_A_TERM
                                            && ofName[pair.name()]++ < room;
                            };
            if (listed) {
                chosen.add(scored);
            }
        }
        return chosen;
    }

    private String nameOf(Scored scored) {
        return crawl.names().get(scored.pair().name());
    }

    private Status statusOf(Scored scored) {
        return scored.conflicts()
                ? Status.REJECTED
                : scored.isAccepted(model.threshold()) ? Status.ACCEPTED : Status.PENDING;
    }
}
