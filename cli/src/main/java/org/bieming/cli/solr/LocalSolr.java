package org.bieming.cli.solr;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.IOUtils;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.work.Progress;
import org.jspecify.annotations.Nullable;

/**
 * A throw-away Solr with Bieming installed as a user would install it, and one core, {@value #COLLECTION}.
 *
 * <pre>{@code
 * try (LocalSolr solr = new LocalSolr(0)) {
 *     solr.deploy(lexiconFile);
 *     solr.index(documents, products, progress);
 *     JsonNode answer = solr.select(Map.of("q", "麦当劳"));
 * }
 * }</pre>
 *
 * <p>Solr starts in the background, and the first call that needs it waits. It is stopped and its files are deleted on
 * closing, or when this JVM ends.
 */
public final class LocalSolr implements AutoCloseable {
    public static final String COLLECTION = "reviews";

    private final Path home;
    private final SolrProcess process;
    private final Object closing = new Object();
    private boolean closed;
    private @Nullable SolrApi api;

    /** Port 0 is any free one. */
    public LocalSolr(int port) throws IOException {
        Distribution distribution = Distribution.current();
        home = Files.createTempDirectory("bieming-solr");
        try {
            new Installer(distribution, home).install(true, false);
            Files.writeString(home.resolve("solr.xml"), "<solr/>\n");
            Files.writeString(
                    Files.createDirectory(home.resolve(COLLECTION)).resolve("core.properties"),
                    "configSet=" + Installer.CONFIGSET + "\n");
            process = new SolrProcess(distribution.serverJars(), home, port, jvmOptions());
        } catch (IOException | RuntimeException e) {
            IOUtils.rm(home);
            throw e;
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** The user's options are split at white space, as the launcher splits them. */
    private static List<String> jvmOptions() {
        // Nothing here uses the v2 API, and setting it up is a quarter of Solr's start.
        return List.of(
                ("-Ddisable.v2.api=true " + System.getenv().getOrDefault("BIEMING_JAVA_OPTS", "")).split("\\s+"));
    }

    /** The address, which ends in {@code /solr}. */
    public URI url() throws IOException {
        return process.url();
    }

    public synchronized SolrApi api() throws IOException {
        if (api == null) {
            api = new SolrApi(url());
        }
        return api;
    }

    /** Makes a lexicon file live. */
    public void deploy(Path lexicon) throws IOException {
        api().deploy(COLLECTION, lexicon);
    }

    /** Adds the reviews with their products, and commits them. Returns how many the core then holds. */
    public long index(Documents reviews, ProductIndex products, Progress progress) throws IOException {
        Map<String, Long> listings = new HashMap<>();
        try (Indexer indexer = new Indexer(api(), COLLECTION, new ReviewFields(products))) {
            reviews.forEach(indexer.andThen(review -> listings.merge(review.product(), 1L, Long::sum)));
            indexer.commit();
        }
        products.noteUnknown(listings, progress);
        return select(Map.of("q", "*:*", "rows", "0")).at("/response/numFound").asLong();
    }

    /** Searches with Solr's parameters. A query that Solr refuses raises {@link SolrApi.Refusal}. */
    public JsonNode select(Map<String, String> parameters) throws IOException {
        return api().postForm(COLLECTION + "/select", parameters);
    }

    /** Returns when this is closed, and throws if Solr stops before that. */
    public void awaitClose() throws IOException {
        process.awaitExit();
        synchronized (closing) {
            if (!closed) {
                throw process.failure();
            }
        }
    }

    @Override
    public void close() {
        synchronized (closing) {
            if (!closed) {
                closed = true;
                process.kill();
                try {
                    IOUtils.rm(home);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
    }
}
