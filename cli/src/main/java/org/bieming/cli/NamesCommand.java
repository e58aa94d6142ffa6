package org.bieming.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.corpus.pass.LocalRunner;
import org.bieming.builder.corpus.sample.Sampler;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.names.NameFinder;
import org.bieming.builder.work.Progress;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.console.CrawlOptions;
import org.bieming.cli.console.ThreadsOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "names", description = "Suggest product names that the catalogue lacks, the likeliest first.")
@SuppressWarnings("NullAway.Init")
final class NamesCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "CRAWL", arity = "1..*", description = "Files or folders, as for build.")
    List<String> crawls;

    @Option(
            names = "--catalog",
            paramLabel = "FILE",
            description = "The names that you have. A few are better than none.")
    @Nullable
    Path catalog;

    @Option(names = "--top", paramLabel = "N", description = "How many to print. Default: ${DEFAULT-VALUE}.")
    int top = 200;

    @Mixin
    ThreadsOption threads;

    @Mixin
    CrawlOptions options;

    @Override
    public void run() {
        if (top < 1) {
            throw new BadInputException("--top is " + top + ", but must be 1 or more.");
        }
        Progress progress = ConsoleProgress.of(spec);
        List<String> names = catalog == null
                ? List.of()
                : Catalog.read(catalog, options.readOptions().encoding(), progress)
                        .names();
        try (Archive archive =
                new LocalRunner(threads.count()).open(crawls, List.of(), options.readOptions(), progress)) {
            PreparedCrawl crawl = new Sampler(Sampler.DEFAULT_BOUND, 1)
                    .read(
                            archive,
                            names,
                            progress,
                            documents -> PreparedCrawl.of(documents, names, threads.count(), 1, progress));
            PrintWriter out = spec.commandLine().getOut();
            out.println("name\tdocuments\tscore");
            for (NameFinder.Suggestion found : NameFinder.suggest(crawl, top)) {
                out.printf(
                        Locale.ROOT,
                        "%s\t%d\t%.2f%n",
                        found.term().spelling().replace('\t', ' '),
                        found.term().documents(),
                        found.score());
            }
        }
    }
}
