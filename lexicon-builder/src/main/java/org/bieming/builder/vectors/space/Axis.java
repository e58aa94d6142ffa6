package org.bieming.builder.vectors.space;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/** An eigenvalue and its unit eigenvector, whose largest entry is positive so that a picture never flips. */
public record Axis(double value, double[] vector) {
    /** The axes of a symmetric matrix, by falling eigenvalue. */
    public static List<Axis> of(double[][] symmetric) {
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(symmetric.length, true, true);
        if (!eigen.decompose(new DMatrixRMaj(symmetric))) {
            throw new ArithmeticException("the eigenvalues did not converge");
        }
        return IntStream.range(0, symmetric.length)
                .mapToObj(i -> new Axis(eigen.getEigenvalue(i).real, upright(eigen.getEigenVector(i).data)))
                .sorted(Comparator.comparingDouble(axis -> -axis.value))
                .toList();
    }

    private static double[] upright(double[] vector) {
        var range = Arrays.stream(vector).summaryStatistics();
        return range.getMax() >= -range.getMin()
                ? vector
                : Arrays.stream(vector).map(x -> -x).toArray();
    }
}
