package org.bieming.spark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.Documents;
import org.jspecify.annotations.Nullable;

/**
 * Readers push documents and Spark pulls them. So the reader runs on a thread of its own, a few batches ahead, and a
 * file of any size takes little memory.
 */
final class Handoff implements Iterator<Document>, AutoCloseable {
    private static final int BATCH_CHARACTERS = 1 << 16;

    private record Batch(List<Document> documents, boolean last, @Nullable Throwable failure) {}

    private final BlockingQueue<Batch> batches = new ArrayBlockingQueue<>(4);
    private final Thread reader;
    private Iterator<Document> current = Collections.emptyIterator();
    private boolean ended;
    private volatile boolean closed;

    Handoff(Documents documents) {
        reader = new Thread(() -> produce(documents), "bieming-reader");
        reader.setDaemon(true);
        reader.start();
    }

    private void produce(Documents documents) {
        List<Document> batch = new ArrayList<>();
        int[] characters = {0};
        Throwable failure = null;
        try {
            documents.forEach(document -> {
                batch.add(document);
                characters[0] += document.length();
                if (characters[0] >= BATCH_CHARACTERS) {
                    if (!put(new Batch(List.copyOf(batch), false, null))) {
                        throw new CancellationException();
                    }
                    batch.clear();
                    characters[0] = 0;
                }
            });
        } catch (Throwable e) { // Whatever it is, the task must fail with it and not wait for ever.
            failure = e;
        }
        put(new Batch(batch, true, failure));
    }

    /** Returns false if nobody listens any more. */
    private boolean put(Batch batch) {
        try {
            if (!closed) {
                batches.put(batch);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return !closed;
    }

    @Override
    public boolean hasNext() {
        while (!current.hasNext() && !ended) {
            Batch batch = take();
            if (batch.failure != null) {
                throw new IllegalStateException(batch.failure.getMessage(), batch.failure);
            }
            current = batch.documents.iterator();
            ended = batch.last;
        }
        return current.hasNext();
    }

    private Batch take() {
        try {
            return batches.take();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the task was stopped");
        }
    }

    @Override
    public Document next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return current.next();
    }

    /** Stops the reader and waits for it, since it may be using memory that its task is about to free. */
    @Override
    public void close() {
        closed = true;
        reader.interrupt();
        try {
            reader.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
