package org.bieming.builder.vectors;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.apache.lucene.search.KnnCollector;
import org.apache.lucene.util.hnsw.HnswGraphBuilder;
import org.apache.lucene.util.hnsw.HnswGraphSearcher;
import org.apache.lucene.util.hnsw.OnHeapHnswGraph;
import org.apache.lucene.util.hnsw.RandomVectorScorer;
import org.apache.lucene.util.hnsw.RandomVectorScorerSupplier;
import org.bieming.builder.work.Workers;

/**
 * Finds the nearest rows of every row through Lucene's HNSW graph, in time that grows as n log n. The results are
 * approximate, and do not depend on the number of threads.
 */
public final class NeighbourGraph {
    private static final int LINKS = 16;
    private static final int BUILD_BEAM = 40;
    private static final int SEARCH_BEAM = 28;
    private static final long SEED = 1;

    private final float[] unitRows;
    private final int dimension;
    private final int rows;
    private final OnHeapHnswGraph graph;

    /** Indexes the first {@code rows} rows of a row-major matrix whose rows have length one. */
    public NeighbourGraph(float[] unitRows, int dimension, int rows) {
        this.unitRows = unitRows;
        this.dimension = dimension;
        this.rows = rows;
        try {
            graph = HnswGraphBuilder.create(new Scorers(), LINKS, BUILD_BEAM, SEED, rows)
                    .build(rows);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For each indexed row, up to {@code count} others, the nearest first. */
    public List<List<NearRow>> nearestToEach(int count, int threads) {
        AtomicReferenceArray<List<NearRow>> found = new AtomicReferenceArray<>(rows);
        Workers.forEach(threads, rows, id -> found.set(id, nearestTo(id, count)));
        return IntStream.range(0, rows).mapToObj(found::get).toList();
    }

    /** Up to {@code count} other indexed rows, the nearest first. The row itself need not be among the indexed. */
    public List<NearRow> nearestTo(int id, int count) {
        return search(new Scorer(unitRows, id * dimension), count, id);
    }

    /** Up to {@code count} indexed rows, the nearest to a vector of length one first. */
    public List<NearRow> nearestTo(float[] vector, int count) {
        return search(new Scorer(vector, 0), count, -1);
    }

    private List<NearRow> search(Scorer query, int count, int leftOut) {
        try {
            int beam = Math.max(SEARCH_BEAM, 2 * count);
            KnnCollector best = HnswGraphSearcher.search(query, beam, graph, null, Integer.MAX_VALUE);
            return Arrays.stream(best.topDocs().scoreDocs)
                    .filter(hit -> hit.doc != leftOut)
                    .limit(count)
                    .map(hit -> new NearRow(hit.doc, hit.score))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Lucene's own scorers have no SIMD on Java 17. */
    private final class Scorer implements RandomVectorScorer {
        private final float[] query;
        private final int offset;

        Scorer(float[] query, int offset) {
            this.query = query;
            this.offset = offset;
        }

        @Override
        public float score(int other) {
            return VectorMath.dot(query, offset, unitRows, other * dimension, dimension);
        }

        @Override
        public int maxOrd() {
            return rows;
        }
    }

    private final class Scorers implements RandomVectorScorerSupplier {
        @Override
        public RandomVectorScorer scorer(int id) {
            return new Scorer(unitRows, id * dimension);
        }

        @Override
        public RandomVectorScorerSupplier copy() {
            return this;
        }
    }
}
