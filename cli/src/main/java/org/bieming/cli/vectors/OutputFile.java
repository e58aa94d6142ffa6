package org.bieming.cli.vectors;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bieming.BadInputException;
import org.bieming.builder.folder.SafeFiles;

/** The file of an {@code --out} option: checked before the work starts, and replaced only by a complete one. */
final class OutputFile {
    private final Path path;

    OutputFile(Path path, List<Path> inputs) throws IOException {
        if (Files.isDirectory(path)) {
            throw new BadInputException("--out " + path + " is a folder. Give a file.");
        }
        for (Path input : inputs) {
            if (Files.exists(path) && Files.exists(input) && Files.isSameFile(path, input)) {
                throw new BadInputException("--out " + path + " is also the input. Give another file.");
            }
        }
        this.path = Files.isRegularFile(path) ? path.toRealPath() : path.toAbsolutePath();
        Files.createDirectories(this.path.resolveSibling(".").normalize());
    }

    void write(SafeFiles.Content content) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            // A pipe or a device must not be replaced.
            try (OutputStream out = Files.newOutputStream(path)) {
                content.writeTo(out);
            }
            return;
        }
        Path fresh = path.resolveSibling(
                "." + path.getFileName() + "." + ProcessHandle.current().pid());
        try {
            SafeFiles.write(fresh, content);
            SafeFiles.replace(fresh, path);
        } finally {
            Files.deleteIfExists(fresh);
        }
    }
}
