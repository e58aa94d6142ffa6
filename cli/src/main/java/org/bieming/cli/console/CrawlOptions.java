package org.bieming.cli.console;

import java.nio.file.Path;
import java.util.List;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.work.Progress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads crawls, as a {@code @Mixin}. */
public final class CrawlOptions {
    @Option(
            names = "--text-field",
            paramLabel = "COLUMN",
            split = ",",
            description = "The column or JSON field that holds the text; several are joined. In a saved page, a CSS"
                    + " selector. Default: found by its header.")
    List<String> textFields = List.of();

    @Option(
            names = "--product-field",
            paramLabel = "COLUMN",
            description =
                    "The column or JSON field that holds a review's listing id or product. Default: found by its header.")
    @Nullable
    String productField;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of the input, such as UTF-8, GB18030 or Big5. Default: detected.")
    @Nullable
    String encoding;

    public ReadOptions readOptions() {
        return new ReadOptions(textFields, productField, encoding);
    }

    public Crawls open(List<Path> paths, Progress progress) {
        return new Crawls(paths, readOptions(), progress);
    }
}
