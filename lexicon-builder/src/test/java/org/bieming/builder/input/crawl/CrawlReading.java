package org.bieming.builder.input.crawl;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bieming.builder.work.Notes;

/** The outcome of reading crawls, with all that the user was told. */
record CrawlReading(List<Document> documents, List<String> notes) {
    static CrawlReading of(Path file, String... textFields) {
        return of(new ReadOptions(List.of(textFields), null, null), file);
    }

    static CrawlReading of(ReadOptions options, Path... files) {
        Notes notes = new Notes();
        List<Document> documents = new ArrayList<>();
        new Crawls(List.of(files), options, notes).forEach(documents::add);
        return new CrawlReading(documents, notes.all());
    }

    List<String> texts() {
        return documents.stream().map(Document::text).toList();
    }

    String said() {
        return String.join("\n", notes);
    }
}
