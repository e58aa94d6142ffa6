package org.bieming.cli.solr;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.bieming.builder.input.crawl.Document;

/** Sends documents to Solr in batches, a few at a time, while the crawl is still being read. */
final class Indexer implements Consumer<Document>, AutoCloseable {
    private static final int BATCH_CHARACTERS = 1 << 19;
    private static final int SENDERS = Math.min(4, Runtime.getRuntime().availableProcessors());

    private final SolrApi api;
    private final String update;
    private final ReviewFields fields;
    private final ExecutorService senders = Executors.newFixedThreadPool(SENDERS);
    private final Deque<CompletableFuture<?>> underWay = new ArrayDeque<>();
    private List<Map<String, Object>> batch = new ArrayList<>();
    private int characters;

    Indexer(SolrApi api, String collection, ReviewFields fields) {
        this.fields = fields;
        this.api = api;
        this.update = collection + "/update";
    }

    @Override
    public void accept(Document document) {
        batch.add(fields.of(document));
        characters += document.title().length() + document.text().length();
        if (characters >= BATCH_CHARACTERS) {
            send();
        }
    }

    void commit() throws IOException {
        send();
        underWay.forEach(CompletableFuture::join);
        api.postJson(update, Map.of("commit", "true"), List.of());
    }

    private void send() {
        if (underWay.size() > SENDERS) {
            underWay.remove().join();
        }
        List<Map<String, Object>> full = batch;
        batch = new ArrayList<>();
        characters = 0;
        underWay.add(CompletableFuture.runAsync(() -> post(full), senders));
    }

    private void post(List<Map<String, Object>> documents) {
        try {
            api.postJson(update, Map.of(), documents);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        senders.shutdownNow();
    }
}
