package org.bieming.builder.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import org.bieming.builder.folder.SafeFiles.Content;

/**
 * Replaces several plain files as one. They are written to {@code built/draft} and synced, and renaming that to {@code
 * built/next} commits them. What remains is a rename for each, which needs no space, and which the next program to open
 * the folder finishes if this one dies. The caller holds the folder's lock.
 */
final class Journal {
    private static final String PREVIOUS = "previous";

    private final Path folder;
    private final Path records;
    private final Path draft;
    private final Path next;

    Journal(Path folder) {
        this.folder = folder;
        this.records = folder.resolve(BuiltFile.RECORDS);
        this.draft = records.resolve("draft");
        this.next = records.resolve("next");
    }

    Path manifest() {
        return records.resolve(Manifest.NAME);
    }

    /** Where the build before this one has that file. */
    Path previous(BuiltFile file) {
        return records.resolve(PREVIOUS).resolve(file.fileName());
    }

    boolean isUnfinished() {
        return Files.exists(next);
    }

    /**
     * If this fails, nothing has changed.
     *
     * @param previous the build to keep for a restore; empty to leave the one that is kept
     * @param manifest a file that the folder's lists, and this does not, is to be removed
     */
    void commit(Map<BuiltFile, Content> files, Map<BuiltFile, Content> previous, Manifest manifest) throws IOException {
        SafeFiles.deleteTree(draft);
        try {
            Files.createDirectory(draft);
            SafeFiles.write(draft.resolve(Manifest.NAME), manifest::write);
            if (!previous.isEmpty()) {
                write(previous, Files.createDirectory(draft.resolve(PREVIOUS)));
            }
            write(files, draft);
            SafeFiles.replace(draft, next);
        } finally {
            SafeFiles.deleteTree(draft);
        }
    }

    private static void write(Map<BuiltFile, Content> files, Path directory) throws IOException {
        for (Map.Entry<BuiltFile, Content> file : files.entrySet()) {
            SafeFiles.write(directory.resolve(file.getKey().fileName()), file.getValue());
        }
        SafeFiles.syncFolder(directory);
    }

    /** Whether the committed change has yet to replace this file. */
    boolean replaces(BuiltFile file) {
        return Files.exists(next.resolve(file.fileName()));
    }

    /** Puts the committed files in their places. It may be cut short and repeated at any point. */
    void finish() throws IOException {
        if (Files.exists(next.resolve(PREVIOUS))) {
            SafeFiles.deleteTree(records.resolve(PREVIOUS));
            SafeFiles.replace(next.resolve(PREVIOUS), records.resolve(PREVIOUS));
        }
        Path fresh = next.resolve(Manifest.NAME);
        if (Files.exists(fresh)) {
            Manifest before = Files.exists(manifest()) ? Manifest.read(manifest()) : Manifest.EMPTY;
            Manifest after = Manifest.read(fresh);
            for (BuiltFile file : BuiltFile.values()) {
                if (replaces(file)) {
                    Files.move(next.resolve(file.fileName()), file.in(folder), StandardCopyOption.ATOMIC_MOVE);
                } else if (before.lists(file) && !after.lists(file)) {
                    Files.deleteIfExists(file.in(folder));
                }
            }
            SafeFiles.syncFolder(folder);
            SafeFiles.replace(fresh, manifest());
        }
        LinkedFolder migrated = LinkedFolder.at(folder).orElse(null);
        if (migrated != null) {
            migrated.clear();
        }
        SafeFiles.deleteTree(next);
    }
}
