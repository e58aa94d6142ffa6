package org.bieming.builder.mine.signal;

import java.util.List;
import org.bieming.builder.vectors.VectorMath;

/** The value of every measure for one pair. The signals write it, and nothing changes it after. */
public final class Sheet {
    private static final int SIZE = Measure.values().length;

    private final float[] values = new float[SIZE];

    void set(Measure measure, double value) {
        values[measure.ordinal()] = (float) value;
    }

    void set(Measure measure, boolean holds) {
        set(measure, holds ? 1 : 0);
    }

    /** Takes in the values of a sheet on which other measures were written. */
    void add(Sheet other) {
        VectorMath.axpy(1, other.values, 0, values, 0, SIZE);
    }

    public float get(Measure measure) {
        return values[measure.ordinal()];
    }

    /** For a measure that is yes or no. */
    public boolean holds(Measure measure) {
        return get(measure) > 0;
    }

    /** The values of these measures, in their order. */
    public float[] select(List<Measure> measures) {
        float[] selected = new float[measures.size()];
        for (int i = 0; i < selected.length; i++) {
            selected[i] = get(measures.get(i));
        }
        return selected;
    }
}
