package org.bieming.builder.mine.score;

import java.util.List;

/** Boosted trees. */
public record Forest(float bias, List<Tree> trees) {
    public double logOdds(float[] values) {
        double sum = bias;
        for (Tree tree : trees) {
            sum += tree.predict(values);
        }
        return sum;
    }
}
