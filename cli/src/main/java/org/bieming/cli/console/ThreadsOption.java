package org.bieming.cli.console;

import org.bieming.BadInputException;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The {@code --threads} option, as a {@code @Mixin}. */
public final class ThreadsOption {
    @Option(
            names = "--threads",
            paramLabel = "N",
            showDefaultValue = Visibility.NEVER,
            description = "Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    public int count() {
        if (threads < 1 || threads > 1024) {
            throw new BadInputException("--threads is " + threads + ". Give a number from 1 to 1024.");
        }
        return threads;
    }
}
