package org.bieming.cli.vectors;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.bieming.BadInputException;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.vectors.space.Space;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that list the words nearest to something, as a {@code @Mixin}. */
@SuppressWarnings("NullAway.Init")
final class NearestOptions {
    /** A few seconds of an encoder's time. */
    private static final int ENCODED_WORDS = 3000;

    @Option(names = "--top", paramLabel = "N", description = "How many words to list. Default: ${DEFAULT-VALUE}.")
    int top = 10;

    @Option(
            names = "--among",
            paramLabel = "FILE",
            description = "For --encoder: the terms to choose from, one a line. Default: the " + ENCODED_WORDS
                    + " most frequent words of --vectors.")
    @Nullable
    Path among;

    void print(SpaceOptions source, Function<Space, List<Space.Scored>> search) {
        if (top < 1) {
            throw new BadInputException("--top is " + top + ". Give 1 or more.");
        }
        source.print(source.use(encodedWords(source), search));
    }

    private List<String> encodedWords(SpaceOptions source) {
        if (source.encoder == null) {
            if (among != null) {
                throw new BadInputException("--among goes with --encoder. Trained vectors are searched in full.");
            }
            return List.of();
        }
        if (among != null) {
            return Catalog.read(among).names();
        }
        if (source.vectors == null) {
            throw new BadInputException(
                    "an encoder has no words of its own to list. Add --among FILE or --vectors DIR.");
        }
        return SpaceOptions.read(source.vectors).words().stream()
                .limit(ENCODED_WORDS)
                .toList();
    }
}
