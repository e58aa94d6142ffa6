package org.bieming.benchmarks.vectors;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.vectors.WordVectors;

/** How well cosines agree with people's ratings of word pairs. */
final class WordSimilarity {
    private WordSimilarity() {}

    /** Spearman's correlation, over the pairs whose words both have vectors. */
    static double score(WordVectors unit, Path ratings) {
        List<Tsv.Entry> pairs = Tsv.read(ratings, null, "word1", "word2", "score").stream()
                .filter(pair -> unit.idOf(pair.get("word1")) >= 0 && unit.idOf(pair.get("word2")) >= 0)
                .toList();
        float[] rated = ranks(pairs.stream()
                .mapToDouble(pair -> Double.parseDouble(pair.get("score")))
                .toArray());
        float[] measured = ranks(pairs.stream()
                .mapToDouble(pair -> VectorMath.dot(
                        unit.vector(unit.idOf(pair.get("word1"))), unit.vector(unit.idOf(pair.get("word2")))))
                .toArray());
        return VectorMath.dot(rated, measured);
    }

    /** Centred, and scaled to length one. Ties share a rank. */
    private static float[] ranks(double[] values) {
        float[] ranks = new float[values.length];
        for (int i = 0; i < ranks.length; i++) {
            double value = values[i];
            ranks[i] = (float) Arrays.stream(values)
                    .map(other -> Math.signum(value - other))
                    .sum();
        }
        VectorMath.normalize(ranks, 0, ranks.length);
        return ranks;
    }
}
