package org.bieming.benchmarks.harness;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** One line of a Markdown table. */
public interface Line {
    /** The first two lines of its table. */
    String header();

    List<String> cells();

    /** A figure to three significant digits. */
    static String shown(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(value);
    }
}
