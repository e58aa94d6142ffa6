package org.bieming.cli.review;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.corpus.pass.LocalRunner;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.input.crawl.Spool;
import org.bieming.builder.work.Progress;
import org.bieming.cli.solr.LocalSolr;
import org.bieming.cli.solr.SearchHandler;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconFile;

/** The crawls that the page counts and searches, and a real Solr that holds them as {@code serve} would. */
public final class TrialSolr implements AutoCloseable {
    /** Some searches, which no change of lexicon comes between. */
    @FunctionalInterface
    interface Searches<T> {
        T run(SearchHandler select) throws IOException;
    }

    private final LocalSolr solr;
    private final Archive crawls;
    private final CompletableFuture<Void> started;
    private List<Product> indexed;
    private String deployed = "";

    /** Reads the crawls now, so that a bad one is refused at once. Solr indexes them in the background. */
    public TrialSolr(Documents documents, List<Product> products) throws IOException {
        solr = new LocalSolr(0);
        try {
            crawls = new LocalRunner(1).archive(Spool.of(documents), Progress.SILENT);
        } catch (RuntimeException e) {
            solr.close();
            throw e;
        }
        indexed = products;
        started = CompletableFuture.runAsync(() -> index(products));
    }

    Archive crawls() {
        return crawls;
    }

    boolean isReady() {
        return started.isDone();
    }

    /** Searches the reviews under these products, with this lexicon. */
    synchronized <T> T with(List<Product> products, Lexicon lexicon, Searches<T> searches) throws IOException {
        started.join();
        if (!products.equals(indexed)) {
            index(products);
            indexed = products;
        }
        if (!lexicon.version().equals(deployed)) {
            deploy(lexicon);
        }
        return searches.run(select());
    }

    /** For searches that no lexicon changes. */
    SearchHandler select() throws IOException {
        started.join();
        return new SearchHandler(solr.api(), LocalSolr.COLLECTION, "select", "id");
    }

    private void index(List<Product> products) {
        try {
            solr.index(crawls.whole(), new ProductIndex(products), Progress.SILENT);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void deploy(Lexicon lexicon) throws IOException {
        Path file = Files.createTempFile("bieming", ".bin");
        try {
            LexiconFile.write(lexicon, file);
            solr.deploy(file);
            deployed = lexicon.version();
        } finally {
            Files.delete(file);
        }
    }

    @Override
    public void close() {
        solr.close();
        crawls.close();
    }
}
