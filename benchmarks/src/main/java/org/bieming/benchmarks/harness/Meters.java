package org.bieming.benchmarks.harness;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.concurrent.Callable;

/** Clocks and scales that all rows share. */
public final class Meters {
    /** Something to time. */
    @FunctionalInterface
    public interface Work {
        void run() throws Exception;
    }

    private Meters() {}

    public static double seconds(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** Each contender's best time. They take turns, so that warming up and a busy machine touch all alike. */
    public static double[] bestSeconds(int rounds, Work... contenders) throws Exception {
        double[] best = new double[contenders.length];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < contenders.length; i++) {
                best[i] = Math.min(best[i], seconds(contenders[i]));
            }
        }
        return best;
    }

    /** The value that this share of the values, from 0 to 1, does not exceed. */
    public static double quantile(double[] values, double share) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[Math.max(0, (int) Math.ceil(share * sorted.length) - 1)];
    }

    /** The heap that stays in use while what is loaded is held. */
    public static double retainedMegabytes(Callable<?> load) throws Exception {
        long before = usedHeap();
        Object held = load.call();
        try {
            return (usedHeap() - before) / 1e6;
        } finally {
            Reference.reachabilityFence(held);
        }
    }

    /** As the collection left it, since the next allocation already counts for a buffer of megabytes. */
    private static long usedHeap() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
