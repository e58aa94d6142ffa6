package org.bieming.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.bieming.builder.count.ProductCount;
import org.bieming.builder.count.ReviewCounts;
import org.bieming.builder.count.Tally;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.work.Progress;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.console.CrawlOptions;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "counts",
        description = "Print each product's reviews, by its name alone and with its aliases, as TSV.",
        footer = {"", "The figures are those that a search for the name finds under `bieming serve`."})
@SuppressWarnings("NullAway.Init")
final class CountsCommand implements Callable<Integer> {
    enum Level {
        BRAND,
        MODEL
    }

    enum Period {
        MONTH
    }

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DIR", description = "A lexicon folder.")
    Path folder;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "CRAWL", description = "Files or folders.")
    List<Path> crawls;

    @Option(names = "--by", paramLabel = "brand|model", description = "Only brands, or only models. Default: both.")
    @Nullable
    Level level;

    @Option(names = "--per", paramLabel = "month", description = "A row for each month in which a product has reviews.")
    @Nullable
    Period period;

    @Mixin
    CrawlOptions options;

    @Override
    public Integer call() throws IOException {
        Progress progress = ConsoleProgress.of(spec);
        Lexicon lexicon = LexiconFile.read(BuiltLexicon.upToDate(folder, progress));
        List<ProductCount> counts =
                ReviewCounts.of(lexicon, BuiltLexicon.products(folder), options.open(crawls, progress), progress);
        PrintWriter out = spec.commandLine().getOut();
        Tsv.write(
                out,
                cells(List.of("name", "brand", "model"), "month", List.of("listed", "by_name", "with_aliases")),
                counts.stream()
                        .filter(count -> isShown(count.product()))
                        .sorted(Comparator.comparingLong(count -> -count.total().withAliases()))
                        .flatMap(this::rows));
        return out.checkError() ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    /** A name with no known brand is shown at both levels, since it may be either. */
    private boolean isShown(Product product) {
        return level == null
                || product.brand().isEmpty()
                || (product.kind() == Product.Kind.BRAND) == (level == Level.BRAND);
    }

    private Stream<List<String>> rows(ProductCount count) {
        if (period == null) {
            return Stream.of(row(count.product(), "", count.total()));
        }
        return Stream.concat(
                count.months().entrySet().stream()
                        .map(month -> row(count.product(), month.getKey().toString(), month.getValue())),
                Stream.of(count.undated())
                        .filter(undated -> !undated.equals(Tally.NONE))
                        .map(undated -> row(count.product(), "", undated)));
    }

    private List<String> row(Product product, String month, Tally tally) {
        return cells(
                List.of(product.name(), product.brandName(), product.modelName()),
                month,
                Stream.of(tally.listed(), tally.byName(), tally.withAliases())
                        .map(String::valueOf)
                        .toList());
    }

    private List<String> cells(List<String> product, String month, List<String> figures) {
        List<String> cells = new ArrayList<>(product);
        if (period != null) {
            cells.add(month);
        }
        cells.addAll(figures);
        return cells;
    }
}
