package org.bieming.cli;

import java.nio.file.Path;

/** For the commands that are printed for the user to paste. */
final class Shell {
    private Shell() {}

    /** The path as one word of a shell, relative if it lies under the working directory. */
    static String quote(Path path) {
        Path here = Path.of("").toAbsolutePath();
        Path absolute = path.toAbsolutePath().normalize();
        return quote(absolute.startsWith(here) ? "./" + here.relativize(absolute) : absolute.toString());
    }

    static String quote(String text) {
        return text.matches("[\\p{L}\\p{N}_./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}
