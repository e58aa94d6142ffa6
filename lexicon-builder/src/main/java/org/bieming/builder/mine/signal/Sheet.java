package org.bieming.builder.mine.signal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The measures of one pair. A signal must write the same ones, in the same order, for every pair. */
final class Sheet {
    private float[] values = new float[128];
    private int size;
    private final List<Measure> measures = new ArrayList<>();
    private final boolean keepsMeasures;

    Sheet(boolean keepsMeasures) {
        this.keepsMeasures = keepsMeasures;
    }

    /** More of this speaks for the pair. */
    void pro(MeasureGroup reason, String name, double value) {
        put(reason, name, 1, value);
    }

    /** More of this speaks against the pair. */
    void con(MeasureGroup reason, String name, double value) {
        put(reason, name, -1, value);
    }

    /** This tells the model how to weigh the rest. */
    void note(MeasureGroup reason, String name, double value) {
        put(reason, name, 0, value);
    }

    static int flag(boolean value) {
        return value ? 1 : 0;
    }

    private void put(MeasureGroup reason, String name, int trend, double value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = (float) value;
        if (keepsMeasures) {
            measures.add(new Measure(name, trend, reason));
        }
    }

    float[] values() {
        return Arrays.copyOf(values, size);
    }

    List<Measure> measures() {
        return measures;
    }
}
