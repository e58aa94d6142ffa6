package org.bieming.cli.review;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.folder.Coverage;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.folder.RuledPair;
import org.bieming.builder.folder.Ruling;
import org.bieming.builder.review.Gains;
import org.jspecify.annotations.Nullable;

/**
 * Counts the gains again in the background, in the crawls that the page searches and under today's verdicts. The build's
 * own count may be of other crawls, and knows no alias or shield that was added since.
 */
final class Recount {
    private record Count(Edition edition, Ruling ruling, Gains gains) {}

    private final LexiconFolder folder;
    private final Archive crawls;
    private final Executor threads;
    private @Nullable CompletableFuture<Count> running;
    private @Nullable Count last;

    Recount(LexiconFolder folder, Archive crawls, Executor threads) {
        this.folder = folder;
        this.crawls = crawls;
        this.threads = threads;
    }

    /** The newest gains there are. If they are not the ruling's, a count is under way when this returns. */
    synchronized Gains latest(Edition edition, Ruling ruling) {
        CompletableFuture<Count> before = running;
        if (before != null && before.isDone()) {
            running = null;
            last = before.join();
        }
        if (running == null && (last == null || !last.ruling.equals(ruling))) {
            running = CompletableFuture.supplyAsync(() -> count(edition, ruling), threads);
        }
        return last != null && last.edition.equals(edition) ? last.gains : edition.gains();
    }

    private Count count(Edition edition, Ruling ruling) {
        Coverage coverage = folder.count(edition.mined().products(), ruling, crawls);
        return new Count(
                edition,
                ruling,
                new Gains(
                        coverage,
                        ruling.entries().stream().map(RuledPair::candidate).toList()));
    }

    synchronized boolean isFinal(Gains gains, Ruling ruling) {
        return last != null && last.gains.equals(gains) && last.ruling.equals(ruling);
    }

    /** Returns when the count that is under way has ended. */
    void await() {
        CompletableFuture<Count> awaited;
        synchronized (this) {
            awaited = running;
        }
        if (awaited != null) {
            awaited.join();
        }
    }
}
