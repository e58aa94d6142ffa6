package org.bieming.builder.input.crawl;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.bieming.BadInputException;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.Source;
import org.bieming.builder.input.table.Tables;

/**
 * Reads one crawl file of any supported format. It keeps no state, so any thread or any machine can read any file.
 *
 * @param demandsTextField whether a file without the column that {@code --text-field} names is refused. If not, it is
 *     read by its headers, so that the option can serve one file among many.
 */
public record CrawlReader(ReadOptions options, boolean demandsTextField) implements Serializable {
    private static final Set<String> EXTENSIONS =
            Set.of("json", "jsonl", "ndjson", "jl", "csv", "tsv", "tab", "xlsx", "html", "htm", "xhtml", "txt", "");

    /** Hears what the user should know about a file. */
    public interface Listener {
        /** Says which columns were read. */
        void took(String place, String columns);

        /** Says what was left out, and why. */
        void warn(String message);
    }

    /** Whether a file that was found in a folder, and not named by the user, is taken for a crawl. */
    public static boolean isCrawl(Source source) {
        return EXTENSIONS.contains(source.extension());
    }

    public ReadCounts read(Source source, Consumer<Document> documents, Listener listener) {
        ReadCounts tally = Input.read(source, options.encoding(), input -> {
            DocumentSink sink = new DocumentSink(documents, listener);
            read(input, sink);
            return sink.tally();
        });
        if (tally.documents() == 0 && tally.malformed() == 0) {
            listener.warn(source.name() + " holds no documents.");
        }
        return tally;
    }

    private void read(Input input, DocumentSink sink) throws IOException {
        Headers headers = new Headers(options);
        List<String> demanded = demandsTextField ? options.textFields() : List.of();
        if (input.extension().equals("parquet")) {
            throw new BadInputException(input.name() + " is Parquet, which only build --spark reads.");
        } else if (input.isWorkbook()) {
            new TableCrawl(headers, demanded, sink).read(input);
        } else if (JsonCrawl.recognises(input)) {
            new JsonCrawl(input.name(), headers, demanded, sink).read(input);
        } else if (PageCrawl.recognises(input)) {
            new PageCrawl(input.name(), headers, sink).read(input, options.textFields(), !demanded.isEmpty());
        } else if (input.head().startsWith("<?xml") || input.head().startsWith("%PDF")) {
            throw new BadInputException(
                    input.name() + " is in no format that can be read. Save it as CSV or JSON Lines.");
        } else if (!demanded.isEmpty() || Tables.isTable(input, headers::familiarity)) {
            new TableCrawl(headers, demanded, sink).read(input);
        } else {
            TextCrawl.read(input, sink);
        }
    }
}
