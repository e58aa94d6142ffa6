package org.bieming.cli.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a running Solr holds on to, after a full collection of its garbage. */
record Footprint(long threads, long openFiles, long lexicons, long handlers) {
    /** Pools of threads and of connections grow and shrink a little with the load. A leak of one a reload is 20. */
    private static final int POOL_SLACK = 8;

    static Footprint of(long pid, SolrApi solr) throws IOException {
        String heap = JdkTool.run(Path.of(SolrNode.JDK, "bin", "jcmd"), String.valueOf(pid), "GC.class_histogram");
        return new Footprint(
                solr.get("admin/info/threads", Map.of())
                        .at("/system/threadCount/current")
                        .longValue(),
                solr.get("admin/info/system", Map.of())
                        .at("/system/openFileDescriptorCount")
                        .longValue(),
                instances(heap, "org.bieming.lexicon.Lexicon"),
                instances(heap, "org.bieming.solr.store.LexiconHandler"));
    }

    void assertNoLargerThan(Footprint before) {
        assertThat(threads).as("threads").isBetween(1L, before.threads + POOL_SLACK);
        assertThat(openFiles).as("open files").isBetween(1L, before.openFiles + POOL_SLACK);
        assertThat(lexicons).as("lexicons").isBetween(1L, before.lexicons);
        assertThat(handlers).as("handlers").isBetween(1L, before.handlers + POOL_SLACK);
    }

    private static long instances(String heap, String type) {
        Matcher row = Pattern.compile("(?m)(\\d+) +\\d+ +" + Pattern.quote(type) + "$")
                .matcher(heap);
        return row.find() ? Long.parseLong(row.group(1)) : 0;
    }
}
