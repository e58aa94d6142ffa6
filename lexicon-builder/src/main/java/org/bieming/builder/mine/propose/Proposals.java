package org.bieming.builder.mine.propose;

import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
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

    /** Of two words that are equally name-like, the commoner has shown it more surely. */
    private static final double COUNT_BONUS = 0.12;

    /** Under one true alias in a hundred is less name-like than this, against four strings in ten. */
    private static final double LEAST_NAME_LIKENESS = -1.55;

    /** Few that are less name-like than this score well enough to need no review. */
    private static final double SURE_NAME_LIKENESS = -0.9;

    private final PreparedCrawl study;
    private final List<Proposer> proposers;
    private final List<Term> open;
    private final Map<String, List<Term>> byAnchor = new ConcurrentHashMap<>();

    private Proposals(PreparedCrawl study, List<Proposer> proposers, List<Term> open) {
        this.study = study;
        this.proposers = proposers;
        this.open = open;
    }

    public static Proposals fromEverySource(PreparedCrawl study) {
        TermFilter screen = new TermFilter(study, LEAST_NAME_LIKENESS);
        double[] merits = new double[study.words().size()];
        Arrays.setAll(
                merits,
                word -> study.nameLikeness().ofWord(word)
                        + COUNT_BONUS * Math.log(study.words().count(word)));
        int[] words = study.words().frequent(WordSpace.MIN_COUNT);
        IntArrays.mergeSort(words, (a, b) -> Double.compare(merits[b], merits[a]));
        return new Proposals(
                study,
                List.of(
                        new FormProposer(study, screen),
                        new SharedUnitProposer(study, screen, Arrays.copyOf(words, words.length / 3)),
                        new VectorProposer(study, screen, 30),
                        new CooccurrenceProposer(study, screen),
                        new NamingProposer(study, screen)),
                screen.firstPassing(Arrays.stream(words).mapToObj(study.words()::key), OPEN_TERMS));
    }

    /** The two sources of nearly all the aliases that are sure enough to need no review. */
    public static Proposals byFormAndVector(PreparedCrawl study) {
        TermFilter screen = new TermFilter(study, SURE_NAME_LIKENESS);
        return new Proposals(
                study, List.of(new FormProposer(study, screen), new VectorProposer(study, screen, 12)), List.of());
    }

    /** For each proposed term, the names that it may mean. No catalogue name is among the terms. */
    public SortedMap<Term, IntSortedSet> of(Anchors anchors, Workers workers) {
        return of(anchors, name -> true, workers);
    }

    /** The same for some of the names. */
    public SortedMap<Term, IntSortedSet> of(Anchors anchors, IntPredicate wanted, Workers workers) {
        List<Anchor> asked = anchors.all().stream()
                .filter(anchor -> wanted.test(anchor.name()))
                .toList();
        workers.forEach(asked.size(), index -> termsFor(asked.get(index)));
        SortedMap<Term, IntSortedSet> namesByTerm = new TreeMap<>(Comparator.comparing(Term::key));
        open.forEach(term -> namesByTerm.put(term, new IntAVLTreeSet()));
        for (Anchor anchor : asked) {
            termsFor(anchor).forEach(term -> namesByTerm
                    .computeIfAbsent(term, key -> new IntAVLTreeSet())
                    .add(anchor.name()));
        }
        namesByTerm.keySet().removeIf(term -> study.text().isName(term.key()));
        return namesByTerm;
    }

    private List<Term> termsFor(Anchor anchor) {
        return byAnchor.computeIfAbsent(anchor.written(), written -> {
            List<Term> terms = new ArrayList<>(List.of(study.text().term(anchor.key())));
            proposers.forEach(proposer -> terms.addAll(proposer.propose(anchor)));
            return terms.stream().filter(term -> term.count() > 0).distinct().toList();
        });
    }
}
