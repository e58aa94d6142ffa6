package org.bieming.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.bieming.BadInputException;
import org.bieming.builder.input.crawl.CrawlReader;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.input.crawl.ReadReport;
import org.bieming.builder.input.table.Source;
import org.bieming.builder.work.Progress;

/** The files that Hadoop paths and patterns stand for. A folder is searched by the rules of a local build. */
final class CrawlFiles {
    /** What a job leaves beside its output, such as _SUCCESS and _temporary. */
    private static final Pattern JOB_MARKER = Pattern.compile("_[^.]*");

    /** The Parquet files under one of the user's paths. */
    record Table(String name, List<FileStatus> files) {}

    private final List<FileStatus> plain = new ArrayList<>();
    private final List<Table> tables = new ArrayList<>();
    private final Set<Path> companions;
    private final Configuration hadoop;

    CrawlFiles(List<String> crawls, List<java.nio.file.Path> companions, Configuration hadoop, Progress progress) {
        this.hadoop = hadoop;
        this.companions =
                companions.stream().map(file -> new Path(file.toUri())).collect(Collectors.toSet());
        for (String crawl : crawls) {
            try {
                add(crawl, progress);
            } catch (IOException e) {
                throw new UncheckedIOException("cannot list " + crawl + ": " + e.getMessage(), e);
            }
        }
    }

    /** The files that are not Parquet. */
    List<FileStatus> plain() {
        return plain;
    }

    List<Table> tables() {
        return tables;
    }

    static Source source(Path file, Configuration hadoop) {
        String name = "file".equals(file.toUri().getScheme()) ? file.toUri().getPath() : file.toString();
        return new Source(name, () -> file.getFileSystem(hadoop).open(file));
    }

    private void add(String crawl, Progress progress) throws IOException {
        Path path;
        FileSystem system;
        try {
            path = new Path(crawl);
            system = path.getFileSystem(hadoop);
        } catch (UnsupportedFileSystemException | RuntimeException e) { // A missing class comes as the latter.
            throw new BadInputException(
                    crawl + ": " + e.getMessage()
                            + ". Check the path, and that Spark has the connector for its file system.",
                    e);
        }
        FileStatus[] matches =
                system.exists(path) ? new FileStatus[] {system.getFileStatus(path)} : system.globStatus(path);
        if (matches == null || matches.length == 0) {
            throw new BadInputException(crawl + ": no such file or folder.");
        }
        List<FileStatus> found = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (FileStatus match : matches) {
            if (match.isDirectory()) {
                search(system, match.getPath(), "", found, others);
            } else {
                found.add(match);
            }
        }
        ReadReport.passedOver(others, progress);
        found.stream().filter(file -> !isParquet(file)).forEach(plain::add);
        List<FileStatus> parquet = found.stream().filter(this::isParquet).toList();
        if (!parquet.isEmpty()) {
            tables.add(new Table(crawl, parquet));
        }
    }

    private void search(FileSystem system, Path folder, String within, List<FileStatus> found, List<String> others)
            throws IOException {
        FileStatus[] children = system.listStatus(folder);
        Arrays.sort(children);
        Set<String> names =
                Arrays.stream(children).map(child -> child.getPath().getName()).collect(Collectors.toSet());
        for (FileStatus child : children) {
            String name = child.getPath().getName();
            if (JOB_MARKER.matcher(name).matches()
                    || Crawls.isOutOfSight(within + name, names::contains)
                    || companions.contains(child.getPath())) {
                continue;
            }
            Source source = source(child.getPath(), hadoop);
            if (child.isDirectory()) {
                search(system, child.getPath(), within + name + "/", found, others);
            } else if (isParquet(child) || CrawlReader.isCrawl(source)) {
                found.add(child);
            } else {
                others.add(source.name());
            }
        }
    }

    private boolean isParquet(FileStatus file) {
        return source(file.getPath(), hadoop).extension().equals("parquet");
    }
}
