package org.bieming.builder.vectors;

import java.util.List;
import java.util.function.IntPredicate;
import org.apache.lucene.util.hnsw.NeighborQueue;

/** Finds the rows nearest to a query by looking at them all. Right for a few queries; see {@link NeighbourGraph}. */
public final class ExactSearch {
    private final float[] unitRows;
    private final int dimension;

    /** Searches a row-major matrix whose rows have length one, or are zero. */
    public ExactSearch(float[] unitRows, int dimension) {
        this.unitRows = unitRows;
        this.dimension = dimension;
    }

    /** Up to {@code count} other rows, the nearest first. */
    public List<NearRow> nearestTo(int id, int count) {
        return nearest(unitRows, id * dimension, count, other -> other != id);
    }

    /** Up to {@code count} of the allowed rows, the nearest first, and among equals the lowest. */
    public List<NearRow> nearest(float[] query, int count, IntPredicate allowed) {
        return nearest(query, 0, count, allowed);
    }

    private List<NearRow> nearest(float[] query, int offset, int count, IntPredicate allowed) {
        int rows = unitRows.length / dimension;
        if (count < 1 || rows == 0) {
            return List.of();
        }
        NeighborQueue best = new NeighborQueue(Math.min(count, rows), false);
        float worst = Float.NEGATIVE_INFINITY;
        for (int id = 0; id < rows; id++) {
            float similarity = VectorMath.dot(query, offset, unitRows, id * dimension, dimension);
            if (similarity > worst && allowed.test(id)) {
                best.insertWithOverflow(id, similarity);
                worst = best.size() == count ? best.topScore() : worst;
            }
        }
        NearRow[] hits = new NearRow[best.size()];
        for (int i = hits.length - 1; i >= 0; i--) {
            float similarity = best.topScore();
            hits[i] = new NearRow(best.pop(), similarity);
        }
        return List.of(hits);
    }
}
