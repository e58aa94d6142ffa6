package org.bieming.builder.folder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** The state of a file, which differs after any change to it. */
public record FileStamp(@Nullable Object identity, @Nullable FileTime modified, long size) {
    public static final FileStamp ABSENT = new FileStamp(null, null, 0);

    public static FileStamp of(Path file) {
        try {
            BasicFileAttributes state = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(state.fileKey(), state.lastModifiedTime(), state.size());
        } catch (NoSuchFileException e) {
            return ABSENT;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
