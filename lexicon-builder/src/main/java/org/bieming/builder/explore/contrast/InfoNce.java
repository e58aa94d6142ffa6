package org.bieming.builder.explore.contrast;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.bieming.builder.vectors.VectorMath;

/**
 * The InfoNCE loss (van den Oord et al., 2018): each query must pick its positive out of the positives of the whole
 * batch and its own hard negatives.
 */
final class InfoNce {
    /** The hard negatives are this query's alone, since one name's rival may be another's alias. */
    record Example(float[] query, float[] positive, List<float[]> hardNegatives) {}

    private InfoNce() {}

    /** Returns the mean loss of the batch, and adds its gradient by the head's weights to {@code gradient}. */
    static double loss(Head head, List<Example> batch, double temperature, float[] gradient) {
        List<Head.Image> positives =
                batch.stream().map(example -> head.project(example.positive)).toList();
        double loss = 0;
        for (int i = 0; i < batch.size(); i++) {
            Head.Image query = head.project(batch.get(i).query);
            List<Head.Image> negatives =
                    batch.get(i).hardNegatives.stream().map(head::project).toList();
            List<Head.Image> keys =
                    Stream.concat(positives.stream(), negatives.stream()).toList();
            double[] odds = keys.stream()
                    .mapToDouble(key -> Math.exp((VectorMath.dot(query.unit(), key.unit()) - 1) / temperature))
                    .toArray();
            double total = Arrays.stream(odds).sum();
            loss -= Math.log(odds[i] / total);
            for (int j = 0; j < odds.length; j++) {
                Head.Image key = keys.get(j);
                float pull = (float) ((odds[j] / total - (i == j ? 1 : 0)) / temperature / batch.size());
                VectorMath.axpy(pull, key.unit(), 0, query.gradient(), 0, head.outputs());
                VectorMath.axpy(pull, query.unit(), 0, key.gradient(), 0, head.outputs());
            }
            head.backPropagate(query, gradient);
            negatives.forEach(image -> head.backPropagate(image, gradient));
        }
        positives.forEach(image -> head.backPropagate(image, gradient));
        return loss / batch.size();
    }
}
