package org.bieming.cli.vectors;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.bieming.BadInputException;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.vectors.VectorFiles;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.vectors.space.Space;
import org.bieming.builder.work.Progress;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.encoder.Encoder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say whose vectors a command works on, as a {@code @Mixin}. */
@SuppressWarnings("NullAway.Init")
final class SpaceOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--vectors",
            paramLabel = "DIR|FILE",
            description = "A lexicon folder, or a word2vec file: text or binary, gzipped or not.")
    @Nullable
    Path vectors;

    @Option(
            names = "--encoder",
            paramLabel = "MODEL",
            description = "Take vectors from a transformer instead: bge-small-zh, or a folder with an ONNX model.")
    @Nullable
    String encoder;

    /** Opens the space for one piece of work. An encoder seeks neighbours among {@code encodedWords}. */
    <T> T use(List<String> encodedWords, Function<Space, T> work) {
        Progress progress = ConsoleProgress.of(spec);
        if (encoder != null) {
            try (Encoder model = Encoder.load(encoder, Runtime.getRuntime().availableProcessors())) {
                return work.apply(Space.of(model, encodedWords, progress));
            }
        }
        if (vectors == null) {
            throw new BadInputException(
                    "say whose vectors to use: --vectors DIR, --vectors FILE or --encoder bge-small-zh.");
        }
        return work.apply(Space.of(read(vectors), vectors.toString(), progress));
    }

    static WordVectors read(Path folderOrFile) {
        WordVectors read = VectorFiles.read(
                Files.isDirectory(folderOrFile) ? new LexiconFolder(folderOrFile).vectorsFile() : folderOrFile);
        if (read.size() == 0) {
            throw new BadInputException(folderOrFile + " holds no vectors. They come from building with a crawl.");
        }
        return read;
    }

    void print(List<Space.Scored> terms) {
        PrintWriter out = spec.commandLine().getOut();
        terms.forEach(scored -> out.printf(Locale.ROOT, "%s\t%.4f%n", scored.term(), scored.score()));
    }
}
