package org.bieming.builder.corpus.pass;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.input.crawl.Spool;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;

/** Keeps the documents in a temporary file, and gives each thread an equal part of them. */
public record LocalRunner(int threads) implements Runner {
    @Override
    public Archive open(List<String> crawls, List<Path> companions, ReadOptions options, Progress progress) {
        return archive(new Crawls(crawls.stream().map(Path::of).toList(), companions, options, progress), progress);
    }

    public Archive archive(Crawls crawls, Progress progress) {
        AtomicLong malformed = new AtomicLong();
        Spool spool =
                Spool.of(action -> malformed.set(crawls.read(threads, action).malformed()));
        return new Spooled(spool, malformed.get(), threads, progress);
    }

    /** Closing the archive closes the spool. */
    public Archive archive(Spool spool, Progress progress) {
        return new Spooled(spool, 0, threads, progress);
    }

    private record Spooled(Spool whole, long malformed, int threads, Progress progress) implements Archive {
        @Override
        public long size() {
            return whole.size();
        }

        @Override
        public long duplicates() {
            return whole.duplicates();
        }

        @Override
        public long characters() {
            return whole.characters();
        }

        @Override
        public <R extends Serializable> R run(String name, Pass<R> pass) {
            AtomicReferenceArray<R> results = new AtomicReferenceArray<>(threads);
            try (Progress.Stage stage = progress.start(name, whole.size())) {
                Workers.forEach(
                        threads, threads, i -> results.set(i, pass.over(watched(whole.part(i, threads), stage))));
            }
            return IntStream.range(0, threads)
                    .mapToObj(results::get)
                    .reduce(pass::merge)
                    .orElseThrow();
        }

        private static Documents watched(Documents part, Progress.Stage stage) {
            return action -> part.forEach(action.andThen(document -> stage.advance(1)));
        }

        @Override
        public void close() {
            whole.close();
        }
    }
}
