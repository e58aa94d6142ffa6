package org.bieming.builder.mine.resolve;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Neighbour;
import org.bieming.builder.mine.names.NameFinder;
import org.bieming.builder.mine.propose.Proposals;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.score.Round;
import org.bieming.builder.mine.score.Scored;
import org.bieming.builder.mine.score.Verdicts;
import org.bieming.builder.mine.signal.Signals;
import org.bieming.builder.work.Workers;
import org.bieming.text.TermKey;

/**
 * Finds the safe neighbours: aliases of products that the catalogue lacks. The crawl's most name-like words are mined as
 * if they were names. Some of those are each other's aliases, so a first round merges them, and a second decides.
 */
public final class UncataloguedAliases {
    private static final int PROVISIONAL_NAMES = 300;
    private static final double PROMISING_SCORE = 0.3;
    private static final double MERGING_SCORE = 0.5;

    /** Nobody vouches for a provisional name, nor reviews its aliases, so they must be surer than accepted ones. */
    private static final double LEAST_SCORE = 0.8;

    private final PreparedCrawl study;
    private final Model model;
    private final Workers workers;
    private final List<Anchors.Alias> catalogued;

    /**
     * The safe neighbours of a crawl.
     *
     * @param mined the last round of mining the study's names
     * @param candidates those of the whole catalogue, of which the study may hold only a part
     */
    public static List<Neighbour> find(
            PreparedCrawl study, Round mined, List<Candidate> candidates, Model model, Workers workers) {
        return new UncataloguedAliases(study, mined, model, workers).find(candidates);
    }

    private UncataloguedAliases(PreparedCrawl study, Round mined, Model model, Workers workers) {
        this.study = study;
        this.model = model;
        this.workers = workers;
        catalogued = Stream.concat(
                        mined.signals().anchors().all().stream()
                                .map(anchor -> new Anchors.Alias(anchor.name(), anchor.written())),
                        mined.aliases(MERGING_SCORE).stream())
                .toList();
    }

    private List<Neighbour> find(List<Candidate> candidates) {
        Set<String> taken = new HashSet<>();
        catalogued.forEach(alias -> taken.add(TermKey.of(alias.spelling())));
        candidates.stream()
                .filter(found -> found.score() >= MERGING_SCORE)
                .forEach(found -> taken.add(TermKey.of(found.alias())));
        Map<Term, List<Term>> groups = new LinkedHashMap<>();
        NameFinder.suggest(study, PROVISIONAL_NAMES + taken.size()).stream()
                .map(NameFinder.Suggestion::term)
                .filter(term -> !taken.contains(term.key()) && term.key().length() > 1)
                .limit(PROVISIONAL_NAMES)
                .forEach(term -> groups.put(term, new ArrayList<>()));
        if (groups.isEmpty()) {
            return List.of();
        }
        Proposals proposals = Proposals.byFormAndVector(study);
        Set<Term> merged = new HashSet<>();
        List<Link> promising = round(groups, groups.keySet(), proposals, PROMISING_SCORE);
        for (Link link : promising) {
            List<Term> own = groups.getOrDefault(link.alias, List.of());
            if (link.scored.score() >= MERGING_SCORE
                    && groups.containsKey(link.head)
                    && own.isEmpty()
                    && !taken.contains(link.alias.key())
                    && merged.add(link.alias)) {
                groups.remove(link.alias);
                groups.getOrDefault(link.head, new ArrayList<>()).add(link.alias);
            }
        }
        List<Neighbour> neighbours = new ArrayList<>();
        for (Link link : round(
                groups,
                new HashSet<>(promising.stream().map(Link::head).toList()),
                proposals,
                Math.max(LEAST_SCORE, model.threshold()))) {
            if (link.scored.isAccepted(model.threshold()) && !taken.contains(link.alias.key())) {
                neighbours.addAll(link.neighbours());
            }
        }
        return neighbours;
    }

    private record Link(Term head, Term alias, Scored scored) {
        /** A search already finds the phrases that hold its term, so those are never added, nor taken for names of it. */
        List<Neighbour> neighbours() {
            if (alias.key().contains(head.key())) {
                return List.of();
            }
            Neighbour forth = new Neighbour(head.spelling(), alias.spelling(), scored.score(), true);
            Neighbour back = new Neighbour(alias.spelling(), head.spelling(), scored.score(), true);
            return head.key().contains(alias.key()) ? List.of(forth) : List.of(forth, back);
        }
    }

    /** The real catalogue takes part too, so that its names keep the terms that fit them best. */
    private List<Link> round(Map<Term, List<Term>> groups, Set<Term> asked, Proposals proposals, double least) {
        int first = study.names().size();
        List<Term> heads = List.copyOf(groups.keySet());
        List<Anchors.Alias> aliases = new ArrayList<>(catalogued);
        for (int i = 0; i < heads.size(); i++) {
            for (Term alias : groups.getOrDefault(heads.get(i), List.of())) {
                aliases.add(new Anchors.Alias(first + i, alias.spelling()));
            }
        }
        PreparedCrawl wider =
                study.withProvisionalNames(heads.stream().map(Term::spelling).toList());
        Anchors anchors = new Anchors(wider, aliases);
        Signals signals = new Signals(wider, anchors, workers);
        Round round = Round.score(
                signals,
                signals.measure(proposals.of(
                        anchors, name -> name >= first && asked.contains(heads.get(name - first)), workers)),
                model,
                new Verdicts(wider, List.of()),
                workers);
        return round.pairs().stream()
                .filter(scored -> scored.score() >= least && scored.pair().name() >= first)
                .map(scored -> new Link(
                        heads.get(scored.pair().name() - first), scored.pair().term(), scored))
                .toList();
    }
}
