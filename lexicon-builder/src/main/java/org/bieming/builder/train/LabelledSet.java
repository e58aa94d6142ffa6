package org.bieming.builder.train;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.input.crawl.Spool;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.train.eval.AnswerKey;
import org.bieming.builder.work.Progress;

/** A crawl with its catalogue and an answer key: a folder that holds {@code docs.*}, {@code catalog.txt} and {@code gold.tsv}. */
public record LabelledSet(String title, PreparedCrawl crawl, AnswerKey key) {
    private static final String KEY = "gold.tsv";

    /** The folders of the sets in a folder. */
    public static List<Path> find(Path parent) {
        List<Path> folders = Files.isDirectory(parent)
                ? list(parent).stream()
                        .filter(folder -> Files.isRegularFile(folder.resolve(KEY)))
                        .toList()
                : List.of();
        if (folders.size() < 2) {
            throw new BadInputException(
                    parent + " must hold two or more sets, so that each can be scored by the others."
                            + " A set is a folder with docs.*, catalog.txt and " + KEY + ".");
        }
        return folders;
    }

    public static LabelledSet read(Path folder, int threads, long seed, Progress progress) {
        List<String> names = Catalog.read(folder.resolve("catalog.txt")).names();
        AnswerKey key = AnswerKey.read(folder.resolve(KEY), names);
        try (Spool documents = documents(folder, threads, progress)) {
            return new LabelledSet(
                    folder.getFileName().toString(), PreparedCrawl.of(documents, names, threads, seed, progress), key);
        }
    }

    static Spool documents(Path folder, int threads, Progress progress) {
        List<Path> crawls = list(folder).stream()
                .filter(file -> file.getFileName().toString().startsWith("docs"))
                .toList();
        if (crawls.isEmpty()) {
            throw new BadInputException(folder + " has no crawl. Its name must begin with docs, as in docs.jsonl.gz.");
        }
        return Spool.of(new Crawls(crawls, ReadOptions.DEFAULT, progress), threads);
    }

    private static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
