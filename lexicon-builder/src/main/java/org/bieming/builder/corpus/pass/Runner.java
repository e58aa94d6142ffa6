package org.bieming.builder.corpus.pass;

import java.nio.file.Path;
import java.util.List;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.work.Progress;

/** Where the crawls are read and the passes run: on this machine's threads, or on a cluster. */
public interface Runner {
    /** Makes the runner for a Spark master. The {@code spark} module provides this as a service. */
    interface Spark {
        Runner on(String master);
    }

    /**
     * Reads files and folders, and removes the duplicates.
     *
     * @param companions files such as the catalogue, which are no crawls even if they lie in a folder of them
     */
    Archive open(List<String> crawls, List<Path> companions, ReadOptions options, Progress progress);
}
