package org.bieming.builder.mine.propose;

import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.vectors.WordSpace;
import org.bieming.builder.work.Workers;

/** Asks every proposer about every anchor, and remembers the answers for later rounds. */
public final class Proposals {
    /** So many of the most name-like words are measured though no anchor proposes them: their contexts find their name. */
    private static final int OPEN_TERMS = 3000;

    /** Under one true alias in a hundred is less name-like than this, against four strings in ten. */
    private static final double LEAST_NAME_LIKENESS = -1.55;

    private final PreparedCrawl crawl;
    private final List<Proposer> proposers;
    private final List<Term> open;
    private final Map<String, List<Term>> byAnchor = new ConcurrentHashMap<>();

    private Proposals(PreparedCrawl crawl, List<Proposer> proposers, List<Term> open) {
        this.crawl = crawl;
        this.proposers = proposers;
        this.open = open;
    }

    public static Proposals fromEverySource(PreparedCrawl crawl) {
        TermFilter filter = new TermFilter(crawl, LEAST_NAME_LIKENESS);
        int[] words = crawl.nameLikeness().likeliestWords(WordSpace.MIN_COUNT);
        return new Proposals(
                crawl,
                List.of(
                        new FormProposer(crawl, filter),
                        new SharedUnitProposer(crawl, filter, Arrays.copyOf(words, words.length / 3)),
                        new VectorProposer(crawl, filter),
                        new CooccurrenceProposer(crawl, filter),
                        new NamingProposer(crawl, filter),
                        new TranslationProposer(crawl)),
                filter.firstPassing(Arrays.stream(words).mapToObj(crawl.words()::key), OPEN_TERMS));
    }

    /** For each proposed term, the names that it may mean. No catalogue name is among the terms. */
    public SortedMap<Term, IntSortedSet> of(Anchors anchors, Workers workers) {
        return of(anchors.all(), workers);
    }

    /** The same from these anchors alone. */
    public SortedMap<Term, IntSortedSet> of(List<Anchor> asked, Workers workers) {
        workers.forEach(asked.size(), index -> termsFor(asked.get(index)));
        SortedMap<Term, IntSortedSet> namesByTerm = new TreeMap<>(Comparator.comparing(Term::key));
        open.forEach(term -> namesByTerm.put(term, new IntAVLTreeSet()));
        for (Anchor anchor : asked) {
            termsFor(anchor).forEach(term -> namesByTerm
                    .computeIfAbsent(term, key -> new IntAVLTreeSet())
                    .add(anchor.name()));
        }
        namesByTerm.keySet().removeIf(term -> crawl.text().isName(term.key()));
        return namesByTerm;
    }

    private List<Term> termsFor(Anchor anchor) {
        return byAnchor.computeIfAbsent(anchor.written(), written -> {
            List<Term> terms = new ArrayList<>(List.of(crawl.text().term(anchor.key())));
            proposers.forEach(proposer -> terms.addAll(proposer.propose(anchor)));
            return terms.stream().filter(term -> term.count() > 0).distinct().toList();
        });
    }
}
