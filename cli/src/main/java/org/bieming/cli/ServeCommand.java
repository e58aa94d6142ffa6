package org.bieming.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.work.Progress;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.console.CrawlOptions;
import org.bieming.cli.solr.LocalSolr;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Run a real Solr on 127.0.0.1 with the plugin, a lexicon and the crawls indexed.",
        footer = {"", "The index is thrown away at the end."})
@SuppressWarnings("NullAway.Init")
final class ServeCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DIR", description = "A lexicon folder.")
    Path folder;

    @Parameters(index = "1..*", paramLabel = "CRAWL", description = "Files or folders to index.")
    List<Path> crawls = List.of();

    @Option(names = "--port", paramLabel = "N", description = "Default: 8983. 0 takes any free port.")
    int port = 8983;

    @Mixin
    CrawlOptions options;

    @Override
    public Integer call() throws IOException {
        Progress progress = ConsoleProgress.of(spec);
        Path lexicon = BuiltLexicon.upToDate(folder, progress);
        ProductIndex products = new ProductIndex(BuiltLexicon.products(folder));
        Documents documents = crawls.isEmpty() ? action -> {} : options.open(crawls, progress);
        try (LocalSolr solr = new LocalSolr(port)) {
            progress.note("Starting Solr");
            solr.deploy(lexicon);
            long count = solr.index(documents, products, progress);
            PrintWriter out = spec.commandLine().getOut();
            String select = solr.url() + "/" + LocalSolr.COLLECTION + "/select";
            out.printf(Locale.ROOT, "Ready at %s with %,d documents%n", select, count);
            out.flush();
            progress.note("Try: curl " + select + " --data-urlencode q=NAME\nCtrl-C stops it.");
            solr.awaitClose();
        }
        return ExitCode.OK;
    }
}
