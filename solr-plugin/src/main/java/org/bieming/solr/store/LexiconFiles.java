package org.bieming.solr.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.bieming.BadInputException;

/** A folder of lexicons, each named by its version. A file appears whole or not at all. */
final class LexiconFiles {
    private static final Pattern VERSION = Pattern.compile("[0-9a-f]{8,64}");
    private static final String SUFFIX = ".bin";
    private static final String DRAFT = ".part";

    /** Files outside the history that are kept: one may be staged, or pinned by a request that is still running. */
    private static final int SPARE = 3;

    /** A swap holds two lexicons and the bytes of one, and bin/solr ends a JVM that runs out of memory. */
    private static final int HEAP_SHARE = 6;

    private final Path folder;

    LexiconFiles(Path folder) {
        this.folder = folder;
    }

    /** The only way from a request's text to a path, and it admits nothing but a checksum. */
    Path path(String version) {
        if (!VERSION.matcher(version).matches()) {
            throw new SolrException(ErrorCode.BAD_REQUEST, "\"" + version + "\" is not a lexicon version.");
        }
        return folder.resolve(version + SUFFIX);
    }

    boolean has(String version) {
        return Files.isRegularFile(path(version));
    }

    boolean exists() {
        return Files.isDirectory(folder);
    }

    void create() throws IOException {
        Files.createDirectories(folder);
    }

    Draft newDraft() throws IOException {
        create();
        return new Draft(Files.createTempFile(folder, "draft", DRAFT));
    }

    static void fill(Path draft, InputStream content) throws IOException {
        long limit = Math.min(Runtime.getRuntime().maxMemory() / HEAP_SHARE, Integer.MAX_VALUE / 2);
        byte[] buffer = new byte[1 << 16];
        try (OutputStream out = Files.newOutputStream(draft)) {
            for (long size = 0, read = content.read(buffer); read >= 0; read = content.read(buffer)) {
                size += read;
                if (size > limit) {
                    throw new BadInputException("The lexicon is larger than " + (limit >> 20)
                            + " MB, a sixth of this Solr's heap. Give Solr more memory.");
                }
                out.write(buffer, 0, (int) read);
            }
        }
    }

    void copy(LexiconFiles from, String version) throws IOException {
        if (!from.folder.equals(folder)) {
            try (Draft draft = newDraft()) {
                Files.copy(from.path(version), draft.path(), StandardCopyOption.REPLACE_EXISTING);
                draft.keepAs(version);
            }
        }
    }

    /** Counts the file as recently used. */
    void touch(String version) throws IOException {
        Files.setLastModifiedTime(path(version), FileTime.from(Instant.now()));
    }

    /** Deletes the lexicons that are not needed, and with them the drafts that a crash left behind. */
    void prune(Collection<String> needed) throws IOException {
        List<Path> kept = needed.stream().map(this::path).toList();
        try (Stream<Path> files = Files.list(folder)) {
            IOUtils.deleteFilesIgnoringExceptions(files.filter(file -> isLexiconOrDraft(file) && !kept.contains(file))
                    .sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
                    .skip(SPARE)
                    .toList());
        }
    }

    History readHistory(String name) throws IOException {
        Path file = folder.resolve(name);
        return History.parse(Files.exists(file) ? Files.readString(file).strip() : "");
    }

    void writeHistory(String name, History history) throws IOException {
        try (Draft draft = newDraft()) {
            Files.writeString(draft.path(), history.format());
            draft.publish(folder.resolve(name));
        }
    }

    private static boolean isLexiconOrDraft(Path file) {
        return file.toString().endsWith(SUFFIX) || file.toString().endsWith(DRAFT);
    }

    /** A new file in the folder, which is deleted on closing unless it has been kept. */
    final class Draft implements Closeable {
        private final Path file;

        private Draft(Path file) {
            this.file = file;
        }

        Path path() {
            return file;
        }

        void keepAs(String version) throws IOException {
            publish(LexiconFiles.this.path(version));
        }

        private void publish(Path target) throws IOException {
            IOUtils.fsync(file, false);
            Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
            IOUtils.fsync(folder, true);
        }

        @Override
        public void close() throws IOException {
            Files.deleteIfExists(file);
        }
    }
}
