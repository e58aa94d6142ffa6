package org.bieming.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.bieming.BadInputException;

/** Runs the launcher and the peers as a user would, and returns the seconds that each run took. */
public final class Programs {
    private final Inputs inputs;
    private final Path output;
    private final Path log;

    public Programs(Inputs inputs) throws Exception {
        this.inputs = inputs;
        Path folder = inputs.newFolder();
        output = folder.resolve("output");
        log = folder.resolve("log");
        // The launcher may have to compile first.
        bieming("--help");
    }

    public double bieming(Object... arguments) throws Exception {
        return time(launcher(arguments));
    }

    /** The same, with a file as standard input. */
    public double biemingReading(Path input, Object... arguments) throws Exception {
        return time(launcher(arguments).redirectInput(input.toFile()));
    }

    public double peer(Object... arguments) throws Exception {
        return time(process(List.of(inputs.python(), Inputs.home().resolve("benchmarks/gensim_peer.py")), arguments));
    }

    public double node(String script, Object... arguments) throws Exception {
        return time(process(List.of("node", Inputs.home().resolve("benchmarks").resolve(script)), arguments));
    }

    /** Holds what the last timed run printed. */
    public Path output() {
        return output;
    }

    /** A run of the launcher that is yet to start. */
    public ProcessBuilder launcher(Object... arguments) {
        return process(List.of(Inputs.home().resolve("bieming")), arguments);
    }

    private ProcessBuilder process(List<Object> program, Object[] arguments) {
        return new ProcessBuilder(Stream.concat(program.stream(), Stream.of(arguments))
                        .map(String::valueOf)
                        .toList())
                .redirectError(log.toFile());
    }

    private double time(ProcessBuilder process) throws Exception {
        return Meters.seconds(() -> {
            if (process.redirectOutput(output.toFile()).start().waitFor() != 0) {
                throw failure(process);
            }
        });
    }

    /** Says which run failed, with its messages. */
    public BadInputException failure(ProcessBuilder process) throws IOException {
        return new BadInputException(String.join(" ", process.command()) + " failed:\n" + Files.readString(log));
    }
}
