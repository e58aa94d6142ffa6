package org.bieming.builder.vectors;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.util.Version;
import org.bieming.builder.work.Workers;

/** For each of some rows, the nearest among the first rows of their matrix, as a {@link NeighbourGraph} finds them. */
public final class NeighbourTable {
    private static final float NONE = -1;

    private final int count;

    /** For each row, {@code count} times an id and a similarity. A float holds any id below 16 million exactly. */
    private final float[] cells;

    /**
     * Gives each of the first {@code asked} rows up to {@code count} of the first {@code indexed}.
     *
     * @param name that of its file in the cache
     */
    public NeighbourTable(
            String name, WordVectors unit, int indexed, int asked, int count, ResultCache cache, Workers workers) {
        this.count = count;
        float[] matrix = unit.matrix();
        ResultCache.Inputs inputs = new ResultCache.Inputs(
                        List.of(unit.dimension(), indexed, asked, count, Version.LATEST)
                                .toString(),
                        NeighbourTable.class,
                        NeighbourGraph.class)
                .and(Math.max(indexed, asked) * unit.dimension(), i -> Float.floatToRawIntBits(matrix[i]));
        cells = cache.recall(
                name,
                inputs,
                () -> search(new NeighbourGraph(matrix, unit.dimension(), indexed), asked, count, workers));
    }

    private static float[] search(NeighbourGraph graph, int asked, int count, Workers workers) {
        float[] found = new float[2 * count * asked];
        Arrays.fill(found, NONE);
        workers.forEach(asked, row -> {
            int cell = 2 * count * row;
            for (NearRow near : graph.nearestTo(row, count)) {
                found[cell++] = near.id();
                found[cell++] = near.similarity();
            }
        });
        return found;
    }

    /** The nearest first. */
    public List<NearRow> nearestTo(int row) {
        return IntStream.range(count * row, count * (row + 1))
                .takeWhile(i -> cells[2 * i] != NONE)
                .mapToObj(i -> new NearRow((int) cells[2 * i], cells[2 * i + 1]))
                .toList();
    }
}
