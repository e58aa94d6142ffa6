package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.work.Workers;

/** Every signal, prepared for one round's anchors. */
public final class Signals {
    /** A term at least this name-like is also paired with the names that its contexts point to. */
    private static final double OPEN_NAME_LIKENESS = -1.2;

    private final PreparedCrawl crawl;
    private final Anchors anchors;
    private final Workers workers;
    private final Descriptions descriptions;
    private final Subjects subjects;
    private final Contenders contenders;
    private final List<Signal> signals;
    private final List<RankingSignal> rankings;

    public Signals(PreparedCrawl crawl, Descriptions descriptions, Anchors anchors, Workers workers) {
        this.crawl = crawl;
        this.descriptions = descriptions;
        this.anchors = anchors;
        this.workers = workers;
        subjects = new Subjects(crawl.corpus(), anchors);
        contenders = new Contenders(crawl, anchors, subjects, descriptions.contexts(), workers);
        signals = List.of(
                descriptions.traits(anchors),
                new SpellingSignal(anchors),
                new ModelSignal(anchors),
                new DerivationSignal(crawl, anchors));
        rankings = Stream.concat(
                        Stream.of(new MeetingSignal(crawl, anchors, subjects)),
                        descriptions.comparisons(anchors, workers).stream())
                .toList();
    }

    public PreparedCrawl crawl() {
        return crawl;
    }

    public Anchors anchors() {
        return anchors;
    }

    /** How many documents have this name in the crawl's product column. */
    public int reviewsOf(int name) {
        return subjects.documentsAbout(name);
    }

    /** Measures each term, which must have mentions, against the names given for it and those that it points to. */
    public List<Pair> measure(SortedMap<Term, IntSortedSet> namesByTerm) {
        return measure(namesByTerm, name -> true);
    }

    /** Only the pairs of the wanted names. The other names still compete. */
    public List<Pair> measure(SortedMap<Term, IntSortedSet> namesByTerm, IntPredicate wanted) {
        List<Map.Entry<Term, IntSortedSet>> entries = List.copyOf(namesByTerm.entrySet());
        List<Pair> pairs =
                workers
                        .map(
                                entries.size(),
                                i -> pairsOf(
                                        entries.get(i).getKey(), entries.get(i).getValue(), wanted))
                        .stream()
                        .flatMap(List::stream)
                        .toList();
        Standings.addTo(pairs);
        return pairs;
    }

    private List<Pair> pairsOf(Term term, IntSortedSet proposed, IntPredicate wanted) {
        Term apart = term.outside(anchors.mentions());
        Contest competing = contenders.of(apart, proposed);
        List<Signal.Reading> readings = new ArrayList<>();
        rankings.forEach(signal -> readings.add(signal.read(apart, competing)));
        IntSortedSet names = new IntAVLTreeSet(proposed);
        if (descriptions.nameLikeness(term) > OPEN_NAME_LIKENESS) {
            readings.forEach(reading -> reading.addFavourites(names));
        }
        names.removeIf(
                name -> !wanted.test(name) || anchors.of(name).get(0).key().equals(term.key()));
        if (!names.isEmpty()) {
            signals.forEach(signal -> readings.add(signal.read(apart)));
        }
        List<Pair> pairs = new ArrayList<>();
        for (int name : names) {
            Sheet sheet = new Sheet();
            readings.forEach(reading -> reading.write(name, sheet));
            pairs.add(new Pair(name, term, sheet));
        }
        return pairs;
    }
}
