package org.bieming.text.table;

import java.util.List;
import org.bieming.Resources;

/** Reads the generators' data, which is on the tests' class path. */
final class Sources {
    private Sources() {}

    /** The lines of a resource, cut at a pattern. A line that starts with a space or a # is a comment. */
    static List<List<String>> rows(String resource, String separator) {
        return Resources.text(Sources.class, resource)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith(" ") && !line.startsWith("#"))
                .map(line -> List.of(line.split(separator)))
                .toList();
    }
}
