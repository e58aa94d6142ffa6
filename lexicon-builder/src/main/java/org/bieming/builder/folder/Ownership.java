package org.bieming.builder.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bieming.BadInputException;
import org.bieming.builder.folder.SafeFiles.Content;
import org.bieming.builder.work.Progress;

/**
 * Keeps a write from costing the user a file. One that Bieming never wrote stops the write. One that Bieming wrote, and
 * that has changed since, is first copied to {@code built/edited}.
 *
 * @param written what Bieming last wrote in the folder
 */
record Ownership(Path folder, Manifest written) {
    private static final int OPENING_BYTES = 256;
    private static final int CHECKSUM_DIGITS = 8;

    /** Refuses a {@code built} that is not Bieming's. */
    static void checkRecords(Path records) throws IOException {
        boolean unused = !Files.exists(records)
                || (Files.isDirectory(records) && SafeFiles.list(records).isEmpty());
        if (!unused
                && List.of(FolderFiles.LOCK, Manifest.NAME, BuiltFile.APPLIED.fileName()).stream()
                        .noneMatch(name -> Files.exists(records.resolve(name)))) {
            throw refusal(records);
        }
    }

    /** Refuses to go on if the path, which this file would replace, holds one of the user's own. */
    void check(BuiltFile file, Path path) throws IOException {
        if (Files.exists(path) && !(Files.isRegularFile(path) && isVersionOf(file, path))) {
            throw refusal(path);
        }
    }

    void keepIfEdited(BuiltFile file, Path path, Progress progress) throws IOException {
        if (Files.isRegularFile(path) && !written.matches(file, path)) {
            String checksum = Manifest.checksum(file, Content.of(path)).substring(0, CHECKSUM_DIGITS);
            Path copy = Files.createDirectories(
                            folder.resolve(BuiltFile.RECORDS).resolve("edited"))
                    .resolve(checksum + "-" + file.fileName());
            SafeFiles.write(copy, Content.of(path));
            progress.note(path + " is not as Bieming wrote it. That version is kept as " + copy + ".");
        }
    }

    private boolean isVersionOf(BuiltFile file, Path path) throws IOException {
        return switch (file) {
            // Its terms are taken over, whoever wrote it.
            case SYNONYMS -> true;
            case CANDIDATES, WORD_SYNONYMS -> opening(path).matches("(?is).*status\\W+origin.*");
            case CHANGES -> opening(path).contains("reviews_gained");
            case RULES -> written.lists(file) || opening(path).startsWith(SynonymsFile.RULES_HEADING);
            case FINDINGS, VECTORS, LEXICON -> written.lists(file) || hasLostItsRecords();
            default -> written.lists(file) || file.place().startsWith(BuiltFile.RECORDS + "/");
        };
    }

    /** A copy of a lexicon folder may lack {@code built/}. */
    private boolean hasLostItsRecords() throws IOException {
        Path findings = BuiltFile.FINDINGS.in(folder);
        return Files.isRegularFile(findings) && opening(findings).matches("(?s)\\{\"format\":\\d+,\"names\":.*");
    }

    /** Without the zeros of UTF-16, in which a spreadsheet may have saved it. */
    private static String opening(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(OPENING_BYTES), ISO_8859_1).replace("\0", "");
        }
    }

    private static BadInputException refusal(Path path) {
        return new BadInputException("Bieming did not write " + path
                + ", and would have to replace it. Move it elsewhere, or give --out another folder.");
    }
}
