package org.bieming.builder.mine.resolve;

import java.util.ArrayList;
import java.util.List;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Neighbour;
import org.bieming.builder.vectors.NearRow;
import org.bieming.builder.vectors.NeighbourGraph;
import org.bieming.builder.vectors.WordVectors;

/** The nearest terms of each frequent term. */
public final class NeighbourFinder {
    private static final int MOST_TERMS = 20_000;
    private static final int LEAST_COUNT = 10;
    private static final int EACH = 5;
    private static final double LEAST_SIMILARITY = 0.5;

    private final PreparedCrawl study;
    private final WordVectors vectors;

    /** The vectors have length one, and the rows of the study's. */
    public NeighbourFinder(PreparedCrawl study, WordVectors vectors) {
        this.study = study;
        this.vectors = vectors;
    }

    public List<Neighbour> find(int threads) {
        int rows = Math.min(MOST_TERMS, study.words().frequent(LEAST_COUNT).length);
        List<Neighbour> neighbours = new ArrayList<>();
        if (rows < 2) {
            return neighbours;
        }
        List<List<NearRow>> nearest =
                new NeighbourGraph(vectors.matrix(), vectors.dimension(), rows).nearestToEach(EACH, threads);
        for (int row = 0; row < rows; row++) {
            for (NearRow hit : nearest.get(row)) {
                if (hit.similarity() >= LEAST_SIMILARITY) {
                    neighbours.add(new Neighbour(
                            vectors.words().get(row), vectors.words().get(hit.id()), hit.similarity(), false));
                }
            }
        }
        return neighbours;
    }
}
