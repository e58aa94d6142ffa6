package org.bieming.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.bieming.builder.input.crawl.Document;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.console.CrawlOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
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

    private int printed;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
            json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET).setRootValueSeparator(null);
            options.open(crawls, ConsoleProgress.of(spec)).forEach(document -> {
                print(document, json);
                if (++printed % DOCUMENTS_PER_FLUSH == 0 && out.checkError()) {
                    throw new CancellationException();
                }
            });
        } catch (CancellationException outputClosed) {
            return ExitCode.SOFTWARE; // As under `| head`: nobody reads the rest.
        }
        return out.checkError() ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private static void print(Document document, JsonGenerator json) {
        try {
            json.writeStartObject();
            json.writeStringField("id", document.id());
            json.writeStringField("title", document.title());
            json.writeStringField("text", document.text());
            if (!document.product().isEmpty()) {
                json.writeStringField("product", document.product());
            }
            if (document.rating() != null) {
                json.writeFieldName("rating");
                json.writeNumber(BigDecimal.valueOf(document.rating())
                        .stripTrailingZeros()
                        .toPlainString());
            }
            if (document.date() != null) {
                json.writeStringField("date", document.date().toString());
            }
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
