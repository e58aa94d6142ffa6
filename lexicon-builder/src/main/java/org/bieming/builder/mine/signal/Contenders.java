package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.Arrays;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.MentionMap;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.vectors.NeighbourGraph;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.work.BestFirst;
import org.bieming.builder.work.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Finds the names that compete for a term. In a small catalogue they all do. In a large one, they are those that proposed
 * it, those that are used most like it and those that it meets most, so that the work for a term does not
 * grow with the catalogue.
 */
public final class Contenders {
    /** A catalogue of up to so many names is small. */
    public static final int FEW_NAMES = 400;

    private static final int USED_ALIKE = 24;
    private static final int MET = 12;

    /** So many of a term's mentions show which names it meets most. */
    private static final int MENTIONS = 32;

    /** In units. */
    private static final int REACH = 100;

    private final Corpus corpus;
    private final Anchors anchors;
    private final Subjects subjects;
    private final ContextComparison contexts;
    private final VectorComparison vectors;
    private final @Nullable NeighbourGraph byUse;
    private final Contest all;

    Contenders(PreparedCrawl crawl, Anchors anchors, Subjects subjects, ContextComparison contexts, Workers workers) {
        this.anchors = anchors;
        this.subjects = subjects;
        this.contexts = contexts;
        corpus = crawl.corpus();
        vectors = new VectorComparison(crawl);
        all = Contest.ofAll(anchors.nameCount());
        byUse = anchors.nameCount() <= FEW_NAMES
                ? null
                : graph(2 * crawl.space().dimension(), workers);
    }

    private NeighbourGraph graph(int dimension, Workers workers) {
        float[] uses = new float[anchors.nameCount() * dimension];
        workers.forEach(anchors.nameCount(), name -> {
            float[] use = use(contexts.describe(anchors.of(name)).topic(), vectors.describe(anchors.of(name)));
            System.arraycopy(use, 0, uses, name * dimension, dimension);
        });
        return new NeighbourGraph(uses, dimension, anchors.nameCount());
    }

    private static float[] use(float[] topic, float[] vector) {
        float[] both = Arrays.copyOf(topic, topic.length + vector.length);
        System.arraycopy(vector, 0, both, topic.length, vector.length);
        VectorMath.normalize(both, 0, both.length);
        return both;
    }

    Contest of(Term term, IntSet proposed) {
        if (byUse == null) {
            return all;
        }
        IntSortedSet names = new IntAVLTreeSet(proposed);
        Anchor itself = anchors.withKey(term.key());
        if (itself != null) {
            names.add(itself.name());
        }
        byUse.nearestTo(use(contexts.describe(term).topic(), vectors.describe(term)), USED_ALIKE)
                .forEach(near -> names.add(near.id()));
        addMostMet(term, names);
        return new Contest(names.toIntArray());
    }

    /** Adds the names that stand near the term or in its titles most often, or that its documents are about. */
    private void addMostMet(Term term, IntSet names) {
        Int2IntOpenHashMap meetings = new Int2IntOpenHashMap();
        for (long span : Occurrences.thin(term.mentions(), MENTIONS)) {
            int document = corpus.documentAt(Spans.start(span));
            meetings.addTo(subjects.of(document), 1);
            countNames(corpus.documentStart(document), corpus.bodyStart(document), meetings);
            countNames(
                    Math.max(corpus.bodyStart(document), Spans.start(span) - REACH),
                    Math.min(corpus.documentStart(document + 1), Spans.end(span) + REACH),
                    meetings);
        }
        meetings.remove(Subjects.UNKNOWN);
        BestFirst.of(meetings.keySet().toIntArray(), meetings::get).limit(MET).forEach(names::add);
    }

    private void countNames(int from, int to, Int2IntOpenHashMap meetings) {
        MentionMap known = anchors.mentions();
        for (int i = known.firstEndingAfter(from); i < known.size() && Spans.start(known.span(i)) < to; i++) {
            meetings.addTo(anchors.nameOf(i), 1);
        }
    }
}
