package org.bieming.builder.input.table;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.bieming.BadInputException;

/**
 * A file, wherever it lives. It is opened once, so a pipe will do.
 *
 * @param name what messages call it; its extension hints at the format
 */
public record Source(String name, Opener opener) {
    /** Opens the file's bytes. */
    @FunctionalInterface
    public interface Opener {
        InputStream open() throws IOException;
    }

    public static Source of(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder. Give a file.");
        }
        if (!Files.exists(file)) {
            throw new BadInputException(file + ": no such file.");
        }
        // Unlike a channel's stream, this one can say how much of a pipe is available.
        return new Source(file.toString(), () -> new FileInputStream(file.toFile()));
    }

    /** In lower case and without {@code .gz}; empty if there is none. */
    public String extension() {
        String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        int dot = plain.lastIndexOf('.');
        return dot > plain.lastIndexOf('/') ? plain.substring(dot + 1) : "";
    }
}
