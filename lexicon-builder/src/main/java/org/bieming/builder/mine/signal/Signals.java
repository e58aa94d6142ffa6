package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.work.Workers;

/** Every signal, prepared for one round's anchors. */
public final class Signals {
    /** A term at least this name-like is also paired with the names that its contexts point to. */
    private static final double OPEN_NAME_LIKENESS = -1.2;

    private final PreparedCrawl study;
    private final Anchors anchors;
    private final Workers workers;
    private final List<Signal> signals;

    public Signals(PreparedCrawl study, Descriptions descriptions, Anchors anchors, Workers workers) {
        this.study = study;
        this.anchors = anchors;
        this.workers = workers;
        signals = Stream.concat(
                        Stream.of(
                                new TermSignal(study, anchors),
                                new SpellingSignal(anchors),
                                new ModelSignal(anchors),
                                new DerivationSignal(study, anchors),
                                new MeetingSignal(study, anchors)),
                        descriptions.comparisons(anchors, workers).stream())
                .toList();
    }

    public Anchors anchors() {
        return anchors;
    }

    /** Measures each term, which must have mentions, against the names given for it and those that it points to. */
    public List<Pair> measure(SortedMap<Term, IntSortedSet> namesByTerm) {
        List<Map.Entry<Term, IntSortedSet>> entries = List.copyOf(namesByTerm.entrySet());
        List<Pair> pairs =
                workers
                        .map(
                                entries.size(),
                                i -> pairsOf(
                                        entries.get(i).getKey(), entries.get(i).getValue()))
                        .stream()
                        .flatMap(List::stream)
                        .toList();
        Standings.addTo(pairs);
        return pairs;
    }

    private List<Pair> pairsOf(Term term, IntSortedSet proposed) {
        Term apart = term.outside(anchors.mentions());
        List<Signal.Reading> readings =
                signals.stream().map(signal -> signal.read(apart)).toList();
        IntSortedSet names = new IntAVLTreeSet(proposed);
        if (study.nameLikeness().of(term.mentions()) > OPEN_NAME_LIKENESS) {
            readings.forEach(reading -> reading.favourites().forEach(names::add));
        }
        names.removeIf(name -> anchors.of(name).get(0).key().equals(term.key()));
        List<Pair> pairs = new ArrayList<>();
        for (int name : names) {
            Sheet sheet = new Sheet();
            readings.forEach(reading -> reading.write(name, sheet));
            pairs.add(new Pair(name, term, sheet));
        }
        return pairs;
    }
}
