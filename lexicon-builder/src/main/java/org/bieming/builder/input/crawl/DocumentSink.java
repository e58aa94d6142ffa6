package org.bieming.builder.input.crawl;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.Malformed;

/** Receives what is read from one file, and counts it. */
final class DocumentSink implements Malformed {
    private static final int MALFORMED_LISTED = 1000;

    private final Consumer<Document> documents;
    private final CrawlReader.Listener listener;
    private long read;
    private long empty;
    private long malformed;
    private final Set<Role> roles = EnumSet.noneOf(Role.class);

    DocumentSink(Consumer<Document> documents, CrawlReader.Listener listener) {
        this.documents = documents;
        this.listener = listener;
    }

    void add(String place, String title, String text) {
        if (Input.isUndecodable(title) || Input.isUndecodable(text)) {
            undecodable(place);
        } else {
            add(new Document("", title, text, ""));
        }
    }

    /** Takes clean text. A document without an id gets one from its words and product, the same in every crawl. */
    void add(Document document) {
        if (document.length() == 0) {
            empty++;
        } else {
            read++;
            documents.accept(document.id().isEmpty() ? document.withId(Duplicates.idOf(document)) : document);
        }
    }

    @Override
    public void report(String place, String fault) {
        if (++malformed <= MALFORMED_LISTED) {
            listener.warn(place + ": skipped a malformed record: " + fault + "."
                    + (malformed == MALFORMED_LISTED ? " Further ones in this file are only counted." : ""));
        }
    }

    void undecodable(String place) {
        report(place, "it holds bytes that do not decode. If many do, name the file's encoding with --encoding");
    }

    void warn(String message) {
        listener.warn(message);
    }

    void took(String place, String columns) {
        listener.took(place, columns);
    }

    /** Notes that the file has a column in this role. */
    void found(Role role) {
        roles.add(role);
    }

    ReadCounts tally() {
        return new ReadCounts(
                1, read, empty, malformed, roles.contains(Role.CHOSEN), roles.contains(Role.CHOSEN_PRODUCT));
    }
}
