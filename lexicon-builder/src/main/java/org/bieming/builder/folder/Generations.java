package org.bieming.builder.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Replaces several files in one step. Each file is a link through {@code built/current}, which is a link to the folder of
 * one generation; renaming a link is atomic. The generation before is kept for whoever is still reading it.
 */
final class Generations {
    private static final Pattern GENERATION = Pattern.compile("generation-(\\d{1,18})");

    /** Fills the folder of a new generation. */
    @FunctionalInterface
    interface Author<T> {
        T write(Path generation) throws IOException;
    }

    private final Path folder;
    private final Path built;
    private final Path current;
    private final List<String> files;

    Generations(Path folder, List<String> files) {
        this.folder = folder;
        this.built = folder.resolve("built");
        this.current = built.resolve("current");
        this.files = files;
    }

    Path current() {
        return current;
    }

    /** One author writes at a time, and sees the files of the one before. If it fails, those stay. */
    <T> T publish(Author<T> author) throws IOException {
        Files.createDirectories(built);
        return SafeFiles.locked(built.resolve("lock"), () -> {
            adoptPlainFiles();
            Path before = Files.exists(current) ? built.resolve(Files.readSymbolicLink(current)) : current;
            for (Path old : generations()) {
                if (!old.equals(before)) {
                    delete(old);
                }
            }
            return advance(author);
        });
    }

    private <T> T advance(Author<T> author) throws IOException {
        Path generation = Files.createDirectory(nextGeneration());
        T result;
        try {
            result = author.write(generation);
            SafeFiles.sync(generation);
        } catch (IOException | RuntimeException e) {
            delete(generation);
            throw e;
        }
        for (String file : files) {
            if (!Files.exists(folder.resolve(file))) {
                link(file);
            }
        }
        if (Files.isDirectory(current, LinkOption.NOFOLLOW_LINKS)) {
            Files.move(current, nextGeneration());
        }
        link(current, built.relativize(generation));
        for (String file : files) {
            link(file);
        }
        return result;
    }

    /**
     * An editor, or a copy that follows links, leaves plain files. They become a generation of their own first, so that
     * turning them back into links changes no content.
     */
    private void adoptPlainFiles() throws IOException {
        boolean anyPlain =
                files.stream().anyMatch(file -> Files.isRegularFile(folder.resolve(file), LinkOption.NOFOLLOW_LINKS));
        if (!anyPlain && !Files.isDirectory(current, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        advance(generation -> {
            List<Path> sources = new ArrayList<>(Files.isDirectory(current) ? list(current) : List.of());
            files.stream().map(folder::resolve).filter(Files::exists).forEach(sources::add);
            for (Path source : sources) {
                SafeFiles.write(generation.resolve(source.getFileName()), out -> Files.copy(source, out));
            }
            return generation;
        });
    }

    private void link(String file) throws IOException {
        link(folder.resolve(file), folder.relativize(current).resolve(file));
    }

    private void link(Path link, Path target) throws IOException {
        if (!Files.isSymbolicLink(link) || !Files.readSymbolicLink(link).equals(target)) {
            Path draft = built.resolve("link.new");
            Files.deleteIfExists(draft);
            SafeFiles.replace(Files.createSymbolicLink(draft, target), link);
        }
    }

    private Path nextGeneration() throws IOException {
        long last = generations().stream().mapToLong(Generations::number).max().orElse(0);
        return built.resolve("generation-" + (last + 1));
    }

    private List<Path> generations() throws IOException {
        return list(built).stream().filter(path -> number(path) > 0).toList();
    }

    private static long number(Path path) {
        Matcher name = GENERATION.matcher(path.getFileName().toString());
        return name.matches() ? Long.parseLong(name.group(1)) : 0;
    }

    private static List<Path> list(Path directory) throws IOException {
        try (Stream<Path> paths = Files.list(directory)) {
            return paths.toList();
        }
    }

    private static void delete(Path generation) throws IOException {
        for (Path file : list(generation)) {
            Files.delete(file);
        }
        Files.delete(generation);
    }
}
