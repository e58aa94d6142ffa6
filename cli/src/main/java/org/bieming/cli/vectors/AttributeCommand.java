package org.bieming.cli.vectors;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.bieming.BadInputException;
import org.bieming.builder.explore.attribute.Attribution;
import org.bieming.builder.explore.attribute.PostVectors;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.work.Progress;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.console.CrawlOptions;
import org.bieming.cli.console.ThreadsOption;
import org.bieming.encoder.Encoder;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code attribute} command. */
@Command(
        name = "attribute",
        sortOptions = false,
        description = "Say which product each post that uses no known name is about, or abstain.")
@SuppressWarnings("NullAway.Init")
public final class AttributeCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DIR", description = "The lexicon folder.")
    Path folder;

    @Parameters(index = "1..*", paramLabel = "CRAWL", arity = "1..*", description = "The posts.")
    List<Path> crawls;

    @Option(
            names = "--train",
            paramLabel = "CRAWL",
            description = "Learn from the posts of this crawl that use one name. Default: from the posts themselves.")
    List<Path> training = List.of();

    @Option(names = "--min-confidence", paramLabel = "P", description = "Abstain below it. Default: ${DEFAULT-VALUE}.")
    double leastConfidence = 0.5;

    @Option(
            names = "--evaluate",
            description = "Instead, mask the name in the posts that use one, and count the errors. Needs --train.")
    boolean evaluate;

    @Mixin
    SpaceOptions source;

    @Mixin
    ThreadsOption threads;

    @Mixin
    CrawlOptions options;

    @Override
    public Integer call() throws IOException {
        if (!(leastConfidence >= 0 && leastConfidence <= 1)) {
            throw new BadInputException("--min-confidence is " + leastConfidence + ". Give a number from 0 to 1.");
        }
        if (evaluate && training.isEmpty()) {
            throw new BadInputException("--evaluate must try other posts than it learned from. Give those as --train.");
        }
        Lexicon lexicon = LexiconFile.read(new LexiconFolder(folder).lexiconFile());
        Attribution attribution;
        if (source.encoder == null) {
            attribution = learn(
                    lexicon, PostVectors.from(SpaceOptions.read(source.vectors == null ? folder : source.vectors)));
        } else {
            try (Encoder encoder = Encoder.load(source.encoder, 1)) {
                attribution = learn(lexicon, PostVectors.from(encoder));
            }
        }
        if (evaluate) {
            print(attribution.trial(leastConfidence));
        } else {
            print(attribution.guesses());
        }
        return ExitCode.OK;
    }

    private Attribution learn(Lexicon lexicon, PostVectors vectors) {
        Progress progress = ConsoleProgress.of(spec);
        Documents learned = training.isEmpty() ? action -> {} : options.open(training, progress);
        return Attribution.learn(lexicon, learned, options.open(crawls, progress), vectors, threads.count(), progress);
    }

    private void print(Attribution.Trial trial) {
        spec.commandLine()
                .getOut()
                .printf(
                        Locale.ROOT,
                        "{\"posts\": %d, \"errors\": %d, \"word_share_errors\": %d, \"answered\": %d, \"answered_errors\": %d}%n",
                        trial.posts(),
                        trial.errors(),
                        trial.wordShareErrors(),
                        trial.answered(),
                        trial.answeredErrors());
    }

    private void print(List<Attribution.Guess> guesses) throws IOException {
        Tsv.write(
                spec.commandLine().getOut(),
                List.of("id", "name", "confidence"),
                guesses.stream()
                        .map(guess -> List.of(
                                guess.id(),
                                guess.confidence() >= leastConfidence ? guess.name() : "",
                                String.format(Locale.ROOT, "%.3f", guess.confidence()))));
        long answered = guesses.stream()
                .filter(guess -> guess.confidence() >= leastConfidence)
                .count();
        ConsoleProgress.of(spec)
                .note(String.format(
                        Locale.ROOT, "Posts without a known name: %,d. Attributed: %,d.", guesses.size(), answered));
    }
}
