package org.bieming.builder.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bieming.builder.folder.SafeFiles.Content;

/**
 * A folder of format 1, in which each file is a symbolic link through {@code built/current} into {@code
 * built/generation-N}. A copy may have followed those links, dropped them, or made each a text file that holds its target.
 *
 * @param generation where the files really are
 */
record LinkedFolder(Path folder, Path generation) {
    private static final String CURRENT = "current";

    static Optional<LinkedFolder> at(Path folder) throws IOException {
        Path current = folder.resolve(BuiltFile.RECORDS).resolve(CURRENT);
        Optional<Path> generation = isWhole(current)
                ? Optional.of(current)
                : generations(folder).stream().max(Comparator.comparingLong(LinkedFolder::number));
        return generation.map(files -> new LinkedFolder(folder, files));
    }

    Path locate(BuiltFile file) throws IOException {
        Path shown = file.in(folder);
        String target = BuiltFile.RECORDS + "/" + CURRENT + "/" + file.fileName();
        boolean usable = Files.exists(shown)
                && !(Files.size(shown) == target.length()
                        && Files.readString(shown, ISO_8859_1).equals(target));
        return usable ? shown : generation.resolve(file.fileName());
    }

    Manifest manifest() throws IOException {
        Map<BuiltFile, String> checksums = new EnumMap<>(BuiltFile.class);
        for (BuiltFile file : BuiltFile.values()) {
            Path written = generation.resolve(file.fileName());
            if (Files.exists(written)) {
                checksums.put(file, Manifest.checksum(file, Content.of(written)));
            }
        }
        return new Manifest(checksums);
    }

    /** Removes what format 1 kept in {@code built/}, once the files are plain. */
    void clear() throws IOException {
        Path current = folder.resolve(BuiltFile.RECORDS).resolve(CURRENT);
        if (Files.isDirectory(current, LinkOption.NOFOLLOW_LINKS)) {
            clear(current);
        } else {
            Files.deleteIfExists(current);
        }
        for (Path old : generations(folder)) {
            clear(old);
        }
    }

    private static void clear(Path generation) throws IOException {
        for (BuiltFile file : BuiltFile.values()) {
            Files.deleteIfExists(generation.resolve(file.fileName()));
        }
        if (SafeFiles.list(generation).isEmpty()) {
            Files.delete(generation);
        }
    }

    /** One that is not whole may hold the files that a user had in the folder before the first build. */
    private static List<Path> generations(Path folder) throws IOException {
        return SafeFiles.list(folder.resolve(BuiltFile.RECORDS)).stream()
                .filter(path -> String.valueOf(path.getFileName()).matches("generation-\\d{1,18}") && isWhole(path))
                .toList();
    }

    private static boolean isWhole(Path generation) {
        return Files.exists(generation.resolve(BuiltFile.APPLIED.fileName()));
    }

    private static long number(Path generation) {
        return Long.parseLong(String.valueOf(generation.getFileName()).replaceAll("\\D", ""));
    }
}
