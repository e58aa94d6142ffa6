package org.bieming.builder.work;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs loops on a set number of threads. */
public final class Workers implements AutoCloseable {
    /** Indexes differ greatly in cost, so threads take them a few at a time and end together. */
    private static final int BATCHES_PER_THREAD = 256;

    private final ForkJoinPool pool;

    public Workers(int threads) {
        pool = new ForkJoinPool(threads);
    }

    /** Runs one loop on threads of its own. */
    public static void forEach(int threads, int count, IntConsumer body) {
        try (Workers workers = new Workers(threads)) {
            workers.forEach(count, body);
        }
    }

    /** Calls {@code body} with each index below {@code count}, in any order, and returns when all have ended. */
    public void forEach(int count, IntConsumer body) {
        int threads = pool.getParallelism();
        int batch = Math.max(1, count / (threads * BATCHES_PER_THREAD));
        AtomicLong taken = new AtomicLong();
        IntConsumer work = thread -> {
            for (long from = taken.getAndAdd(batch); from < count; from = taken.getAndAdd(batch)) {
                for (int index = (int) from; index < Math.min(count, from + batch); index++) {
                    body.accept(index);
                }
            }
        };
        pool.submit(() -> IntStream.range(0, threads).parallel().forEach(work)).join();
    }

    /** The results for each index below {@code count}, in order. */
    public <T> List<T> map(int count, IntFunction<T> body) {
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
        forEach(count, index -> results.set(index, body.apply(index)));
        return IntStream.range(0, count).mapToObj(results::get).toList();
    }

    /** Joins the results of two jobs that run side by side, so that the serial parts of one leave no thread idle. */
    public <A, B, R> R both(Supplier<A> one, Supplier<B> other, BiFunction<A, B, R> join) {
        return pool.submit(() -> {
                    ForkJoinTask<B> second = ForkJoinTask.adapt(other::get).fork();
                    return join.apply(one.get(), second.join());
                })
                .join();
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
