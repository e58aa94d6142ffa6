package org.bieming.builder.input.crawl;

import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.input.table.CountedStream;
import org.bieming.builder.input.table.Source;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;

/** The documents of files and folders on this machine. Each pass reads them again, and says what it found. */
public final class Crawls implements Documents {
    /** Dot files, Office's lock files, what macOS adds to an archive, and the inside of a lexicon folder. */
    private static final Pattern NO_CRAWL = Pattern.compile(
            "(.*/)?(\\.|~\\$|__MACOSX/|built/(lock$|(manifest|unedited)\\.txt$|(applied|newcomers)\\.tsv$|coverage\\.json$"
                    + "|(current|draft|next|previous|edited|cache)/|generation-)).*");

    private static final Pattern LEXICON_PART = Pattern.compile(
            "(candidates|changes|corrected-listings|decisions|word-synonyms)\\.tsv|(rules|synonyms)\\.txt"
                    + "|findings\\.json|\\w+\\.bin");

    private final List<Source> sources;
    private final long bytes;
    private final ReadOptions options;
    private final Progress progress;

    public Crawls(List<Path> paths, ReadOptions options, Progress progress) {
        this(paths, List.of(), options, progress);
    }

    /** Companions, such as the catalogue, are no crawls even if they lie in a folder of them. */
    public Crawls(List<Path> paths, List<Path> companions, ReadOptions options, Progress progress) {
        List<Path> absolute = companions.stream()
                .map(file -> file.toAbsolutePath().normalize())
                .toList();
        List<Path> files = paths.stream()
                .flatMap(path -> filesAt(path, absolute, progress).stream())
                .toList();
        this.sources = files.stream().map(Source::of).toList();
        this.bytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
        this.options = options;
        this.progress = progress;
    }

    /** Crawls that are no files, and whose size is unknown. */
    public Crawls(ReadOptions options, List<Source> sources, Progress progress) {
        this.sources = sources;
        this.bytes = 0;
        this.options = options;
        this.progress = progress;
    }

    public static Crawls of(Path... paths) {
        return new Crawls(List.of(paths), ReadOptions.DEFAULT, Progress.SILENT);
    }

    private static List<Path> filesAt(Path path, List<Path> companions, Progress progress) {
        if (!Files.exists(path)) {
            throw new BadInputException(path + ": no such file or folder.");
        }
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (Stream<Path> walk = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            Map<Boolean, List<Path>> found = walk.filter(Files::isRegularFile)
                    .filter(file -> !isOutOfSight(
                            path.relativize(file).toString(), name -> Files.exists(file.resolveSibling(name))))
                    .filter(file -> !companions.contains(file.toAbsolutePath().normalize()))
                    .sorted()
                    .collect(Collectors.partitioningBy(file -> CrawlReader.isCrawl(Source.of(file))));
            ReadReport.passedOver(found.getOrDefault(false, List.of()), progress);
            return found.getOrDefault(true, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether a file at this path within a folder is passed over in silence, given which files lie beside it. */
    public static boolean isOutOfSight(String path, Predicate<String> hasSibling) {
        return NO_CRAWL.matcher(path).matches()
                || (LEXICON_PART
                                .matcher(path.substring(path.lastIndexOf('/') + 1))
                                .matches()
                        && hasSibling.test("lexicon.bin"));
    }

    /** In the order given. Different documents never share an id, even where two crawls both count from 1. */
    @Override
    public void forEach(Consumer<Document> action) {
        Long2LongMap owners = new Long2LongOpenHashMap();
        read(1, document -> {
            long words = Duplicates.fingerprint(document);
            long owner = owners.computeIfAbsent(Duplicates.fingerprint(document.id()), id -> words);
            action.accept(owner == words ? document : document.withId(document.id() + "~" + Duplicates.idOf(document)));
        });
    }

    /** Reads several files at once, so the action must be thread-safe. Ids are as the crawls give them. */
    public ReadCounts read(int threads, Consumer<Document> action) {
        ReadCounts[] tallies = new ReadCounts[sources.size()];
        ReadReport notes = new ReadReport(sources.size(), progress);
        CrawlReader reader = new CrawlReader(options, sources.size() == 1);
        try (Progress.Stage stage = progress.start("Reading", bytes > 0 ? bytes : Progress.UNKNOWN)) {
            IntConsumer readFile = i -> {
                Source file = sources.get(i);
                Source watched = new Source(
                        file.name(), () -> new CountedStream(file.opener().open(), stage::advance));
                tallies[i] = reader.read(watched, action, notes);
            };
            if (threads == 1) {
                IntStream.range(0, sources.size()).forEach(readFile);
            } else {
                Workers.forEach(threads, sources.size(), readFile);
            }
        }
        ReadCounts counts = Arrays.stream(tallies).reduce(ReadCounts.NONE, ReadCounts::plus);
        notes.conclude(counts, options);
        return counts;
    }
}
