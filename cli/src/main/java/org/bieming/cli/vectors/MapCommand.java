package org.bieming.cli.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.word.SegmentedText;
import org.bieming.builder.explore.map.MapPicture;
import org.bieming.builder.explore.map.TermMap;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.vectors.cooccurrence.Cooccurrence;
import org.bieming.builder.vectors.cooccurrence.SparseVector;
import org.bieming.builder.vectors.space.SpellingLookup;
import org.bieming.builder.work.Progress;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.console.CrawlOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "map",
        sortOptions = false,
        description = "Draw terms in two dimensions, beside the heat map of their cosines, as SVG.")
@SuppressWarnings("NullAway.Init")
final class MapCommand implements Callable<Integer> {
    private static final int WINDOW = 5;

    /** The values of {@code --context}. */
    enum Context {
        WINDOW,
        LINE,
        DOCUMENT
    }

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "TERM", description = "From 2 to " + TermMap.MOST_TERMS + ", in the heat map's order.")
    List<String> given = List.of();

    @Option(names = "--terms", paramLabel = "FILE", description = "More terms, one a line.")
    @Nullable
    Path termsFile;

    @Option(names = "--out", paramLabel = "FILE", description = "Default: standard output.")
    @Nullable
    Path out;

    @Mixin
    SpaceOptions source;

    @Option(
            names = "--crawl",
            paramLabel = "CRAWL",
            description = "Use this crawl's co-occurrence rows (PPMI) instead.")
    List<Path> crawls = List.of();

    @Option(
            names = "--context",
            paramLabel = "NAME",
            description = "Where words co-occur: window (the default: " + WINDOW + " words), line or document.")
    Context context = Context.WINDOW;

    @Mixin
    CrawlOptions crawlOptions;

    @Override
    public Integer call() throws IOException {
        List<String> terms = Stream.concat(
                        given.stream(),
                        Stream.ofNullable(termsFile).flatMap(file -> Catalog.read(file).names().stream()))
                .distinct()
                .toList();
        List<Path> inputs = Stream.of(crawls.stream(), Stream.ofNullable(termsFile), Stream.ofNullable(source.vectors))
                .flatMap(Function.identity())
                .toList();
        OutputFile file = out == null ? null : new OutputFile(out, inputs);
        TermMap map = crawls.isEmpty() ? source.use(List.of(), space -> TermMap.of(terms, space)) : fromCrawls(terms);
        String svg = MapPicture.svg(map, Set.of());
        if (file == null) {
            spec.commandLine().getOut().print(svg);
        } else {
            file.write(stream -> stream.write(svg.getBytes(UTF_8)));
        }
        return ExitCode.OK;
    }

    private TermMap fromCrawls(List<String> terms) {
        if (source.vectors != null || source.encoder != null) {
            throw new BadInputException("give only one of --crawl, --vectors and --encoder.");
        }
        Progress progress = ConsoleProgress.of(spec);
        SegmentedText text = SegmentedText.of(
                crawlOptions.open(crawls, progress),
                terms,
                word -> true,
                Runtime.getRuntime().availableProcessors(),
                progress);
        Cooccurrence counts =
                switch (context) {
                    case WINDOW -> Cooccurrence.inWindow(text.lines(), WINDOW);
                    case LINE -> Cooccurrence.inUnits(text.lines());
                    case DOCUMENT -> Cooccurrence.inUnits(text.documents());
                };
        SpellingLookup words = new SpellingLookup(text.words());
        return TermMap.of(terms, term -> counts.ppmi(idOf(term, words)), SparseVector::cosine);
    }

    private static int idOf(String term, SpellingLookup words) {
        int id = words.find(term);
        if (id < 0) {
            throw words.unknown(term, "the crawl");
        }
        return id;
    }
}
