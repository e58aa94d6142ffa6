package org.bieming.builder.vectors;

import java.nio.file.Path;
import java.util.Optional;

/** Where one build leaves files of vectors for the next. Any of them may be missing or damaged. */
public interface VectorCache {
    Optional<Path> find(String name);

    void write(String name, byte[] content);
}
