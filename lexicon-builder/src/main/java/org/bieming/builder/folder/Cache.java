package org.bieming.builder.folder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.bieming.builder.vectors.VectorCache;

/**
 * {@code built/cache}: what a build keeps only to spare the next one work. Git ignores it, and anyone may delete it, so no
 * result may depend on it.
 */
public final class Cache implements VectorCache {
    private final Path directory;
    private final FolderFiles files;

    Cache(Path folder, FolderFiles files) {
        this.directory = folder.resolve(BuiltFile.RECORDS).resolve("cache");
        this.files = files;
    }

    @Override
    public Optional<Path> find(String name) {
        return Optional.of(directory.resolve(name)).filter(Files::isRegularFile);
    }

    /** Replaces the file in one step. */
    @Override
    public void write(String name, byte[] content) {
        Path file = directory.resolve(name);
        try {
            files.locked(() -> {
                Path draft = Files.createDirectories(directory).resolve(name + ".new");
                try {
                    SafeFiles.write(draft, out -> out.write(content));
                    SafeFiles.replace(draft, file);
                } finally {
                    Files.deleteIfExists(draft);
                }
                return file;
            });
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file + ": " + e.getMessage(), e);
        }
    }
}
