package org.bieming.builder.explore.map;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.vectors.space.Axis;
import org.bieming.builder.vectors.space.Space;

/**
 * Terms laid out in two dimensions by classical multidimensional scaling. {@link MapPicture} draws it.
 *
 * @param points one for each term; their distances are as near as a plane allows to those of the terms' unit vectors
 * @param shown the part of the terms' variance that the plane holds, from 0 to 1
 */
public record TermMap(List<String> terms, double[][] cosines, List<Point> points, double shown) {
    public static final int MOST_TERMS = 100;

    /** A place on the map. Its axes have no meaning of their own. */
    public record Point(double x, double y) {}

    public static TermMap of(List<String> terms, Space space) {
        return of(terms, space::vectorOf, VectorMath::dot);
    }

    /** Maps terms of any representation, dense or sparse, that has a cosine. */
    public static <V> TermMap of(List<String> terms, Function<String, V> vectorOf, ToDoubleBiFunction<V, V> cosine) {
        int size = terms.size();
        if (size < 2 || size > MOST_TERMS) {
            throw new BadInputException("a map takes from 2 to " + MOST_TERMS + " different terms, not " + size + ".");
        }
        List<V> vectors = terms.stream().map(vectorOf).toList();
        double[][] cosines = new double[size][size];
        for (int i = 0; i < size; i++) {
            cosines[i][i] = 1;
            for (int j = 0; j < i; j++) {
                cosines[i][j] = cosine.applyAsDouble(vectors.get(i), vectors.get(j));
                cosines[j][i] = cosines[i][j];
            }
        }
        List<Axis> axes = Axis.of(centred(cosines));
        double[] spread =
                axes.stream().mapToDouble(axis -> Math.max(0, axis.value())).toArray();
        List<Point> points = IntStream.range(0, size)
                .mapToObj(i -> new Point(
                        axes.get(0).vector()[i] * Math.sqrt(spread[0]),
                        axes.get(1).vector()[i] * Math.sqrt(spread[1])))
                .toList();
        double total = Arrays.stream(spread).sum();
        return new TermMap(terms, cosines, points, total > 0 ? (spread[0] + spread[1]) / total : 1);
    }

    /** A squared distance is 2 − 2 cos, so centring the cosines is the same as centring −½ of the squared distances. */
    private static double[][] centred(double[][] cosines) {
        int size = cosines.length;
        double[] means = Arrays.stream(cosines)
                .mapToDouble(row -> Arrays.stream(row).sum() / size)
                .toArray();
        double mean = Arrays.stream(means).sum() / size;
        double[][] centred = new double[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                centred[i][j] = cosines[i][j] - (means[i] + means[j]) + mean;
            }
        }
        return centred;
    }
}
