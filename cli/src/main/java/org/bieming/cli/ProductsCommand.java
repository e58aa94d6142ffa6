package org.bieming.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.cli.console.ConsoleProgress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "products",
        description = "Print the brand, model and type that are read from each listing's title, as a catalogue.")
@SuppressWarnings("NullAway.Init")
final class ProductsCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "CATALOG", description = "A table of listings, with their ids and titles.")
    Path catalog;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The file's encoding, such as Big5 or GB18030.")
    @Nullable
    String encoding;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        Catalog.read(catalog, encoding, ConsoleProgress.of(spec)).write(out);
        return out.checkError() ? ExitCode.SOFTWARE : ExitCode.OK;
    }
}
