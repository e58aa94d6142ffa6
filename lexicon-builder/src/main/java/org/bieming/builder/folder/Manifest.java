package org.bieming.builder.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.bieming.BadInputException;
import org.bieming.builder.folder.SafeFiles.Content;

/** {@code built/manifest.txt}: the folder's format, and the checksum of each file as Bieming wrote it. */
record Manifest(Map<BuiltFile, String> checksums) {
    static final String NAME = "manifest.txt";
    static final Manifest EMPTY = new Manifest(Map.of());

    private static final String HEADING = "# Bieming lexicon folder, format ";
    private static final int FORMAT = 2;

    /** Passes over other lines, such as git's conflict marks, since building again is how those are mended. */
    static Manifest read(Path file) throws IOException {
        Map<BuiltFile, String> checksums = new EnumMap<>(BuiltFile.class);
        for (String line : Files.readAllLines(file, ISO_8859_1)) {
            if (line.startsWith(HEADING) && !line.equals(HEADING + FORMAT)) {
                throw new BadInputException(
                        file + " says that its folder has format " + line.substring(HEADING.length())
                                + ", and this version reads up to " + FORMAT + ". Upgrade Bieming.");
            }
            for (BuiltFile built : BuiltFile.values()) {
                if (line.endsWith("  " + built.place())) {
                    checksums.put(built, line.substring(0, line.indexOf(' ')));
                }
            }
        }
        return new Manifest(checksums);
    }

    /** In the form that {@code sha256sum --check} reads. */
    void write(OutputStream out) throws IOException {
        StringBuilder text = new StringBuilder(HEADING + FORMAT + "\n");
        checksums.forEach((file, sum) -> text.append(sum + "  " + file.place() + "\n"));
        out.write(text.toString().getBytes(ISO_8859_1));
    }

    boolean lists(BuiltFile file) {
        return checksums.containsKey(file);
    }

    /** Whether the path holds this file as Bieming wrote it. */
    boolean matches(BuiltFile file, Path path) throws IOException {
        return Files.isRegularFile(path) && checksum(file, Content.of(path)).equals(checksums.get(file));
    }

    Manifest with(Map<BuiltFile, String> written, List<BuiltFile> removed) {
        Map<BuiltFile, String> all = new EnumMap<>(BuiltFile.class);
        all.putAll(checksums);
        all.putAll(written);
        removed.forEach(all::remove);
        return new Manifest(all);
    }

    /** Git may check a text out with CRLF, which leaves it the same file. */
    static String checksum(BuiltFile file, Content content) throws IOException {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
        OutputStream digested = new DigestOutputStream(OutputStream.nullOutputStream(), digest);
        try (OutputStream out = file.isText() ? new UnixLineEnds(digested) : digested) {
            content.writeTo(out);
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
