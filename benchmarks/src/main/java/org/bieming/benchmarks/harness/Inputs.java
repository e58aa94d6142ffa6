package org.bieming.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bieming.BadInputException;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.input.crawl.Document;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the user gave the rows to work on. Asking for something that was not given skips the row. */
public final class Inputs {
    /** A row needs an option that was not given. */
    public static final class Missing extends BadInputException {
        Missing(String option) {
            super("it needs " + option);
        }
    }

    @Option(names = "--crawl", paramLabel = "PATH", description = "Real text, in any form that build reads.")
    private @Nullable Path crawl;

    @Option(names = "--catalog", paramLabel = "FILE", description = "The crawl's catalogue.")
    private @Nullable Path catalog;

    @Option(names = "--listings", paramLabel = "FILE", description = "A table of listing ids and titles.")
    private @Nullable Path listings;

    @Option(names = "--gold", paramLabel = "FILE", description = "The crawl's answer key, as eval reads it.")
    private @Nullable Path gold;

    @Option(names = "--lexicon", paramLabel = "DIR", description = "A lexicon folder built from the crawl.")
    private @Nullable Path lexicon;

    @Option(names = "--queries", paramLabel = "FILE", description = "Real queries, one a line. May be repeated.")
    private List<Path> queries = new ArrayList<>();

    @Option(names = "--python", paramLabel = "PROGRAM", description = "A Python that has gensim and jieba.")
    private @Nullable String python;

    @Option(names = "--jieba-rs", paramLabel = "DIR", description = "The folder of npm's package @node-rs/jieba.")
    private @Nullable Path jiebaRs;

    @Option(
            names = "--wordsim",
            paramLabel = "FILE",
            description = "Rated pairs: word1, word2, score. May be repeated.")
    private List<Path> wordSimilarities = new ArrayList<>();

    @Option(names = "--threads", paramLabel = "N", description = "For rows that use several. Default: all cores.")
    private int threads = Runtime.getRuntime().availableProcessors();

    private @Nullable List<Document> documents;
    private @Nullable Path scratch;

    /** The checkout that is being measured. */
    public static Path home() {
        return Path.of(System.getProperty("bieming.home", "."));
    }

    public Path crawl() {
        return given(crawl, "--crawl");
    }

    public List<Document> documents() {
        if (documents == null) {
            List<Document> read = new ArrayList<>();
            Crawls.of(crawl()).forEach(read::add);
            documents = read;
        }
        return documents;
    }

    public Path catalog() {
        return given(catalog, "--catalog");
    }

    public Path listings() {
        return given(listings, "--listings");
    }

    public Path gold() {
        return given(gold, "--gold");
    }

    public boolean hasLexicon() {
        return lexicon != null;
    }

    public LexiconFolder lexicon() {
        return new LexiconFolder(given(lexicon, "--lexicon"));
    }

    public List<String> queries() throws IOException {
        List<String> all = new ArrayList<>();
        for (Path file : given(queries.isEmpty() ? null : queries, "--queries")) {
            Files.readAllLines(file).stream().filter(line -> !line.isBlank()).forEach(all::add);
        }
        return all;
    }

    public String python() {
        return given(python, "--python");
    }

    /** Skips a row before it has spent time on its own side. */
    public void requirePython() {
        given(python, "--python");
    }

    public Path jiebaRs() {
        return given(jiebaRs, "--jieba-rs");
    }

    public List<Path> wordSimilarities() {
        return wordSimilarities;
    }

    public int threads() {
        return threads;
    }

    /** A new empty folder, which is deleted when the run ends. */
    public Path newFolder() throws IOException {
        if (scratch == null) {
            scratch = Files.createTempDirectory("bieming-benchmarks");
        }
        return Files.createTempDirectory(scratch, "row");
    }

    public List<Path> scratch() {
        return scratch == null ? List.of() : List.of(scratch);
    }

    /** The value of an option, for a row that cannot do without it. */
    public static <T> T given(@Nullable T value, String option) {
        if (value == null) {
            throw new Missing(option);
        }
        return value;
    }
}
