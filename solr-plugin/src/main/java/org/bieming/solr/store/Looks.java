package org.bieming.solr.store;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a core looks at its history, in the background: at its start, at the first request after a name has
 * moved, and, in case a deploy's message was lost, at a request that comes some seconds after the last look. So a core
 * owns no thread and no ZooKeeper watch, and a closed one leaves nothing behind.
 */
final class Looks {
    private static final Duration BETWEEN = Duration.ofSeconds(5);

    /**
     * @param names the {@link NameRegister#stamp} that it started with
     * @param afterRenaming whether it is the first with that stamp
     */
    record Look(Object names, boolean afterRenaming, long startedAt, CompletableFuture<?> task) {
        /** Returns whether it has ended. */
        boolean await(Duration patience) {
            return task.isDone()
                    || task.handle((result, failure) -> true)
                            .completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
                            .join();
        }

        private boolean stillServes(Object now) {
            return names.equals(now) && (!task.isDone() || System.nanoTime() - startedAt < BETWEEN.toNanos());
        }
    }

    private final Supplier<CompletableFuture<?>> start;
    private volatile @Nullable Look latest;

    Looks(Supplier<CompletableFuture<?>> start) {
        this.start = start;
    }

    /** Returns the latest look, which may be running. */
    Look startIfDue(Object names) {
        Look last = latest;
        return last != null && last.stillServes(names) ? last : startUnlessJustStarted(names);
    }

    private synchronized Look startUnlessJustStarted(Object names) {
        Look last = latest;
        if (last == null || !last.stillServes(names)) {
            last = new Look(names, last == null || !last.names().equals(names), System.nanoTime(), start.get());
            latest = last;
        }
        return last;
    }
}
