package org.bieming.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.work.Progress;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.console.CrawlOptions;
import org.bieming.cli.review.ReviewServer;
import org.bieming.cli.review.TrialSolr;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "review", description = "Serve a page on 127.0.0.1 for accepting and rejecting a folder's candidates.")
@SuppressWarnings("NullAway.Init")
final class ReviewCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DIR", description = "A lexicon folder.")
    Path path;

    @Parameters(index = "1..*", paramLabel = "CRAWL", description = "Files or folders to count and search in.")
    List<Path> crawls = List.of();

    @Option(names = "--port", paramLabel = "N", description = "Default: 8984. 0 takes any free port.")
    int port = 8984;

    @Mixin
    CrawlOptions options;

    @Override
    public Integer call() throws IOException, InterruptedException {
        // The JDK's server otherwise holds back the body of each answer for 40 ms.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        Progress progress = ConsoleProgress.of(spec);
        LexiconFolder folder = new LexiconFolder(path, options.readOptions().encoding());
        BuiltLexicon.checked(path);
        try (TrialSolr solr =
                        crawls.isEmpty() ? null : new TrialSolr(options.open(crawls, progress), folder.products());
                ReviewServer server = new ReviewServer(folder, solr, port, progress)) {
            spec.commandLine().getOut().println("Ready at " + server.url());
            progress.note(
                    "Each verdict is saved at once in " + folder.decisions().file() + ". Ctrl-C stops the page.");
            Thread.currentThread().join();
        }
        return ExitCode.OK;
    }
}
