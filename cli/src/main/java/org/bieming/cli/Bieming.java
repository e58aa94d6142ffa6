package org.bieming.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import org.bieming.cli.vectors.AttributeCommand;
import org.bieming.cli.vectors.VectorsCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The command line. A command prints results to {@code spec.commandLine().getOut()}, reports through {@link
 * org.bieming.cli.console.ConsoleProgress}, and throws {@link org.bieming.BadInputException} when the user is at fault.
 */
@Command(
        name = "bieming",
        description = "Mines the other names of products from reviews, and makes Solr search with them.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "JVM options go in BIEMING_JAVA_OPTS, for example -Xmx8g."})
public final class Bieming {
    private static final Class<?>[] COMMANDS = {
        // One a line, in the order that the help lists them.
        DemoCommand.class,
        BuildCommand.class,
        ReviewCommand.class,
        ApplyCommand.class,
        RestoreCommand.class,
        ServeCommand.class,
        CountsCommand.class,
        InstallCommand.class,
        DeployCommand.class,
        ReadCommand.class,
        ProductsCommand.class,
        EvalCommand.class,
        TrainCommand.class,
        TrainTitlesCommand.class,
        NamesCommand.class,
        SegmentCommand.class,
        VectorsCommand.class,
        AttributeCommand.class,
    };

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        System.exit(run(writer(System.out), writer(System.err), args));
    }

    /** Runs one command, and returns 0 for success, 2 for wrong usage or bad input, and 1 for any other failure. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        try {
            return commandLine(args.length == 0 ? "" : args[0])
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setUsageHelpWidth(100)
                    .setParameterExceptionHandler((wrong, given) -> Failures.reportUsage(wrong))
                    .setExecutionExceptionHandler((failure, command, parsed) -> Failures.report(failure, err))
                    .setExecutionStrategy(Bieming::execute)
                    .execute(args);
        } catch (OutOfMemoryError e) {
            return Failures.report(e, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Only the command that is asked for is inspected. Inspecting them all would double the time to start. */
    private static CommandLine commandLine(String wanted) {
        CommandLine bieming = new CommandLine(new Bieming());
        for (Class<?> type : COMMANDS) {
            Command command = type.getAnnotation(Command.class);
            CommandSpec listing = CommandSpec.create().name(command.name());
            listing.usageMessage().description(command.description());
            bieming.addSubcommand(command.name().equals(wanted) ? type : listing);
        }
        return bieming;
    }

    private static int execute(CommandLine.ParseResult parsed) {
        Integer helped = CommandLine.executeHelpRequest(parsed);
        if (helped != null) {
            return helped;
        }
        VectorModule.load();
        return new CommandLine.RunLast().execute(parsed);
    }

    private static PrintWriter writer(PrintStream stream) {
        return new PrintWriter(new OutputStreamWriter(stream, UTF_8), true) {
            @Override
            public boolean checkError() {
                return super.checkError() || stream.checkError();
            }
        };
    }
}
