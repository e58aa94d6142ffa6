package org.bieming.cli;

import java.nio.file.Path;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.cli.console.ConsoleProgress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "apply", description = "Make a folder's lexicon follow its decisions.tsv, without mining again.")
@SuppressWarnings("NullAway.Init")
final class ApplyCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A lexicon folder.")
    Path path;

    @Option(names = "--encoding", paramLabel = "NAME", description = "That of decisions.tsv. Default: detected.")
    @Nullable
    String encoding;

    @Override
    public void run() {
        LexiconFolder folder = new LexiconFolder(path, encoding);
        OutcomeReport.print(
                folder.apply(ConsoleProgress.of(spec)),
                folder,
                spec.commandLine().getOut());
    }
}
