package org.bieming.builder.train;

import java.util.Arrays;
import java.util.List;
import org.bieming.builder.mine.score.Model;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** A logistic regression on a few signals, fitted by Newton's method. */
record Regression(double[] weights, double bias) {
    private static final int STEPS = 12;

    /**
     * One example.
     *
     * @param offset log odds that are known beforehand
     * @param truth from 0 to 1
     */
    record Observation(float[] signals, double offset, double truth, double weight) {}

    /** The penalty draws each weight towards 0, in units of its signal's spread. There is at least one example. */
    static Regression fit(List<Observation> examples, double penalty) {
        int size = examples.get(0).signals.length;
        double[] penalties = new double[size + 1];
        Arrays.setAll(penalties, signal -> 1e-3 + (signal < size ? penalty * variance(examples, signal) : 0));
        DMatrixRMaj fitted = new DMatrixRMaj(size + 1, 1);
        for (int step = 0; step < STEPS; step++) {
            DMatrixRMaj curvature = CommonOps_DDRM.diag(penalties);
            DMatrixRMaj slope = new DMatrixRMaj(size + 1, 1);
            CommonOps_DDRM.mult(-1, curvature, fitted, slope);
            for (Observation example : examples) {
                DMatrixRMaj row = new DMatrixRMaj(size + 1, 1);
                Arrays.setAll(row.data, signal -> signal < size ? example.signals[signal] : 1);
                double guess = Model.sigmoid(example.offset + CommonOps_DDRM.dot(row, fitted));
                CommonOps_DDRM.addEquals(slope, example.weight * (example.truth - guess), row);
                CommonOps_DDRM.multAddTransB(example.weight * guess * (1 - guess), row, row, curvature);
            }
            CommonOps_DDRM.solve(curvature, slope.copy(), slope);
            CommonOps_DDRM.addEquals(fitted, slope);
        }
        return new Regression(Arrays.copyOf(fitted.data, size), fitted.get(size));
    }

    private static double variance(List<Observation> examples, int signal) {
        double mean = examples.stream()
                .mapToDouble(example -> example.signals[signal])
                .average()
                .orElseThrow();
        return examples.stream()
                .mapToDouble(example -> Math.pow(example.signals[signal] - mean, 2))
                .average()
                .orElseThrow();
    }
}
