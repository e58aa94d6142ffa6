package org.bieming.cli.vectors;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.word.SegmentedText;
import org.bieming.builder.corpus.word.TokenFile;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.Source;
import org.bieming.builder.vectors.VectorFiles;
import org.bieming.builder.vectors.Word2Vec;
import org.bieming.builder.vectors.Word2VecSettings;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.work.Progress;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.console.ThreadsOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "train",
        sortOptions = false,
        showDefaultValues = true,
        description = "Train Word2Vec on text whose words are separated by spaces, as 'bieming segment' prints it.")
@SuppressWarnings("NullAway.Init")
final class TrainVectorsCommand implements Callable<Integer> {
    /** The values of {@code --loss}. */
    enum Loss {
        NS,
        HS
    }

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "TOKENS", description = "One sentence a line; gzipped or not.")
    Path tokens;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "In word2vec's text format.")
    Path out;

    @Option(names = "--binary", description = "Write word2vec's binary format instead.")
    boolean binary;

    @Option(names = "--model", paramLabel = "NAME", description = "skipgram or cbow.")
    Word2VecSettings.Model model = Word2VecSettings.Model.SKIPGRAM;

    @Option(names = "--loss", paramLabel = "NAME", description = "ns (negative sampling) or hs (hierarchical softmax).")
    Loss loss = Loss.NS;

    @Option(names = "--dim", paramLabel = "N", description = "Numbers in a vector.")
    int dimension = Word2VecSettings.DEFAULT.dimension();

    @Option(names = "--window", paramLabel = "N", description = "The furthest context on each side.")
    int window = Word2VecSettings.DEFAULT.window();

    @Option(names = "--negative", paramLabel = "N", description = "Noise words for each window.")
    int negatives = Word2VecSettings.DEFAULT.negatives();

    @Option(
            names = "--sample",
            paramLabel = "SHARE",
            description = "Thin out words more frequent than this; 0 for none.")
    double sample = Word2VecSettings.DEFAULT.sample();

    @Option(names = "--min-count", paramLabel = "N", description = "Leave out words that occur less often.")
    int minCount = 5;

    @Option(names = "--epochs", paramLabel = "N", description = "Passes over the text.")
    int epochs = Word2VecSettings.DEFAULT.epochs();

    @Option(names = "--seed", paramLabel = "N", description = "With the same threads, a seed fixes the output.")
    long seed = 1;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The encoding of the input. Default: detected.")
    @Nullable
    String encoding;

    @Mixin
    ThreadsOption threads;

    @Override
    public Integer call() throws IOException {
        Word2VecSettings settings = new Word2VecSettings(
                model,
                loss == Loss.NS ? Word2VecSettings.Loss.NEGATIVE_SAMPLING : Word2VecSettings.Loss.HIERARCHICAL_SOFTMAX,
                dimension,
                window,
                negatives,
                sample,
                epochs);
        OutputFile file = new OutputFile(out, List.of(tokens));
        SegmentedText text = Input.read(Source.of(tokens), encoding, input -> TokenFile.read(input.reader()));
        if (text.sizeAtLeast(minCount) < 2) {
            throw new BadInputException(tokens + ": fewer than two words occur " + minCount
                    + " times. Lower --min-count, or put spaces between the words with 'bieming segment'.");
        }
        Progress progress = ConsoleProgress.of(spec);
        WordVectors vectors = Word2Vec.train(text, minCount, settings, threads.count(), seed, progress);
        file.write(stream -> {
            if (binary) {
                VectorFiles.writeBinary(vectors, stream);
            } else {
                VectorFiles.writeText(vectors, stream, threads.count());
            }
        });
        progress.note(String.format(
                Locale.ROOT,
                "Wrote %,d vectors, learned from %,d words, to %s.",
                vectors.size(),
                text.lines().length(),
                out));
        return ExitCode.OK;
    }
}
