package org.bieming.cli.vectors;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bieming.BadInputException;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.vectors.space.Space;
import org.bieming.cli.console.ConsoleProgress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "direction",
        sortOptions = false,
        description = "Print each word's dot product with the mean of the examples' unit vectors.")
@SuppressWarnings("NullAway.Init")
final class DirectionCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORD", arity = "1..*", description = "The words to measure.")
    List<String> words;

    @Option(names = "--examples", paramLabel = "FILE", required = true, description = "Terms of one kind, one a line.")
    Path examples;

    @Mixin
    SpaceOptions source;

    @Override
    public void run() {
        List<String> terms = Catalog.read(examples).names();
        source.print(source.use(List.of(), space -> space.along(knownVectors(terms, space), words)));
    }

    /** A direction survives the loss of some examples. */
    private List<float[]> knownVectors(List<String> terms, Space space) {
        List<float[]> known = new ArrayList<>();
        for (String term : terms) {
            try {
                known.add(space.vectorOf(term));
            } catch (BadInputException unknown) {
                ConsoleProgress.of(spec).note("Leaving out an example: " + unknown.getMessage());
            }
        }
        if (known.isEmpty()) {
            throw new BadInputException(examples + ": no example has a vector. Give others, or use --encoder.");
        }
        return known;
    }
}
