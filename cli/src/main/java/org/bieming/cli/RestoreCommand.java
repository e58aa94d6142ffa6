package org.bieming.cli;

import java.nio.file.Path;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.cli.console.ConsoleProgress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "restore",
        description = "Take a folder back to the build before its last.",
        footer = {"", "Today's decisions.tsv still holds. A second restore undoes the first."})
@SuppressWarnings("NullAway.Init")
final class RestoreCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A lexicon folder.")
    Path path;

    @Override
    public void run() {
        LexiconFolder folder = new LexiconFolder(path);
        OutcomeReport.print(
                folder.restore(ConsoleProgress.of(spec)),
                folder,
                spec.commandLine().getOut());
    }
}
