package org.bieming.benchmarks.harness;

import java.util.List;

/** One piece of work, done by Bieming and by any peers on the same input. */
@FunctionalInterface
public interface Benchmark {
    List<? extends Line> run(Inputs inputs) throws Exception;
}
