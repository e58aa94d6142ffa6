package org.bieming.builder.input.crawl;

import java.util.function.Consumer;
import org.bieming.builder.input.table.Malformed;

/** Receives what is read from one file, and counts it. */
final class DocumentSink implements Malformed {
    private static final int MALFORMED_LISTED = 1000;

    private final Consumer<Document> documents;
    private final CrawlReader.Listener listener;
    private long read;
    private long empty;
    private long malformed;
    private boolean textFieldFound;

    DocumentSink(Consumer<Document> documents, CrawlReader.Listener listener) {
        this.documents = documents;
        this.listener = listener;
    }

    /** Takes clean text. A document without an id gets one from its words, which is the same in every crawl. */
    void add(String id, String title, String text, String product) {
        if (title.isEmpty() && text.isEmpty()) {
            empty++;
        } else {
            read++;
            documents.accept(new Document(id.isEmpty() ? Duplicates.idOf(title, text) : id, title, text, product));
        }
    }

    @Override
    public void report(String place, String fault) {
        if (++malformed <= MALFORMED_LISTED) {
            listener.warn(place + ": skipped a malformed record: " + fault + "."
                    + (malformed == MALFORMED_LISTED ? " Further ones in this file are only counted." : ""));
        }
    }

    void warn(String message) {
        listener.warn(message);
    }

    void took(String place, String columns) {
        listener.took(place, columns);
    }

    void foundTextField() {
        textFieldFound = true;
    }

    ReadCounts tally() {
        return new ReadCounts(1, read, empty, malformed, textFieldFound);
    }
}
