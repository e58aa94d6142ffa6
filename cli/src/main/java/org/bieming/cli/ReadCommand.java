package org.bieming.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.crawl.Document;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.console.CrawlOptions;
import org.bieming.cli.solr.ReviewFields;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "read", description = "Print the documents of crawls as understood, one JSON object a line.")
@SuppressWarnings("NullAway.Init")
final class ReadCommand implements Callable<Integer> {
    private static final int DOCUMENTS_PER_FLUSH = 256;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "CRAWL", arity = "1..*", description = "Files or folders.")
    List<Path> crawls;

    @Mixin
    CrawlOptions options;

    @Option(
            names = "--for-solr",
            paramLabel = "DIR",
            description =
                    "Print the Solr documents that `serve` would index, with the products of this lexicon folder.")
    @Nullable
    Path folder;

    private int printed;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        ReviewFields solr = folder == null
                ? null
                : new ReviewFields(
                        new ProductIndex(new LexiconFolder(folder).mined().products()));
        try (JsonGenerator json = new ObjectMapper()
                .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .createGenerator(out)) {
            json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET).setRootValueSeparator(null);
            options.open(crawls, ConsoleProgress.of(spec)).forEach(document -> {
                print(solr == null ? fieldsOf(document) : solr.of(document), json);
                if (++printed % DOCUMENTS_PER_FLUSH == 0 && out.checkError()) {
                    throw new CancellationException();
                }
            });
        } catch (CancellationException outputClosed) {
            return ExitCode.SOFTWARE; // As under `| head`: nobody reads the rest.
        }
        return out.checkError() ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private static Map<String, Object> fieldsOf(Document document) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("id", document.id());
        fields.put("title", document.title());
        fields.put("text", document.text());
        if (!document.product().isEmpty()) {
            fields.put("product", document.product());
        }
        if (document.rating() != null) {
            fields.put(
                    "rating",
                    new BigDecimal(BigDecimal.valueOf(document.rating())
                            .stripTrailingZeros()
                            .toPlainString()));
        }
        if (document.date() != null) {
            fields.put("date", document.date().toString());
        }
        return fields;
    }

    private static void print(Map<String, Object> fields, JsonGenerator json) {
        try {
            json.writeObject(fields);
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
