package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.Arrays;
import java.util.stream.IntStream;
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
import org.bieming.builder.work.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Finds the names that compete for a term. In a small catalogue they all do. In a large one, they are those that proposed
 * it, those that are used most like it and those that share most documents with it, so that the work for a term does not
 * grow with the catalogue.
 */
public final class Contenders {
    /** A catalogue of up to so many names is small. */
    public static final int FEW_NAMES = 400;

    private static final int USED_ALIKE = 24;
    private static final int MET = 12;

    /** So many of a term's mentions show which names it meets most. */
    private static final int MENTIONS = 32;

    private final Corpus corpus;
    private final Anchors anchors;
    private final Subjects subjects;
    private final ContextComparison contexts;
    private final VectorComparison vectors;
    private final @Nullable NeighbourGraph byUse;

    Contenders(PreparedCrawl crawl, Anchors anchors, Subjects subjects, ContextComparison contexts, Workers workers) {
        this.anchors = anchors;
        this.subjects = subjects;
        this.contexts = contexts;
        corpus = crawl.corpus();
        vectors = new VectorComparison(crawl);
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

    /** Indexes into the catalogue, in order. */
    int[] of(Term term, IntSet proposed) {
        if (byUse == null) {
            return IntStream.range(0, anchors.nameCount()).toArray();
        }
        IntSortedSet names = new IntAVLTreeSet(proposed);
        Anchor itself = anchors.withKey(term.key());
        if (itself != null) {
            names.add(itself.name());
        }
        byUse.nearestTo(use(contexts.describe(term).topic(), vectors.describe(term)), USED_ALIKE)
                .forEach(near -> names.add(near.id()));
        mostMetFirst(term).limit(MET).forEach(names::add);
        return names.toIntArray();
    }

    /** The names that the term's documents hold or are about. */
    private IntStream mostMetFirst(Term term) {
        MentionMap known = anchors.mentions();
        Int2IntOpenHashMap meetings = new Int2IntOpenHashMap();
        Arrays.stream(Occurrences.thin(term.mentions(), MENTIONS))
                .mapToInt(span -> corpus.documentAt(Spans.start(span)))
                .distinct()
                .forEach(document -> {
                    meetings.addTo(subjects.of(document), 1);
                    int end = known.firstEndingAfter(corpus.documentStart(document + 1));
                    for (int i = known.firstEndingAfter(corpus.documentStart(document)); i < end; i++) {
                        meetings.addTo(anchors.all().get(known.owner(i)).name(), 1);
                    }
                });
        meetings.remove(Subjects.UNKNOWN);
        return meetings.int2IntEntrySet().stream()
                .mapToLong(met -> ((long) -met.getIntValue() << Integer.SIZE) + met.getIntKey())
                .sorted()
                .mapToInt(ranked -> (int) ranked);
    }
}
