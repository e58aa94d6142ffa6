package org.bieming.builder.folder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.bieming.builder.folder.BuiltFile.Stage;
import org.bieming.builder.folder.SafeFiles.Content;
import org.bieming.builder.work.Progress;

/** Finds the built files of a folder in either format, and replaces them as one, always in the newest. */
final class FolderFiles {
    static final String LOCK = "lock";

    private static final String NOT_FOR_GIT = "/lock\n/draft/\n/next/\n/previous/\n/cache/\n";

    private final Path folder;
    private final Path records;
    private final Journal journal;

    FolderFiles(Path folder) {
        this.folder = folder;
        this.records = folder.resolve(BuiltFile.RECORDS);
        this.journal = new Journal(folder);
    }

    /** Where to read the file, which may not exist. */
    Path locate(BuiltFile file) {
        try {
            return journal.isUnfinished() ? locked(() -> place(file)) : place(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path previous(BuiltFile file) {
        return journal.previous(file);
    }

    /** Differs after every write. */
    FileStamp stamp() {
        return FileStamp.of(Files.exists(journal.manifest()) ? journal.manifest() : locate(BuiltFile.LEXICON));
    }

    private Path place(BuiltFile file) throws IOException {
        Optional<LinkedFolder> linked = linked();
        return linked.isPresent() ? linked.get().locate(file) : file.in(folder);
    }

    private Optional<LinkedFolder> linked() throws IOException {
        return Files.exists(journal.manifest()) ? Optional.empty() : LinkedFolder.at(folder);
    }

    Manifest manifest() throws IOException {
        Optional<LinkedFolder> linked = linked();
        if (linked.isPresent()) {
            return linked.get().manifest();
        }
        return Files.exists(journal.manifest()) ? Manifest.read(journal.manifest()) : Manifest.EMPTY;
    }

    /** One writer works at a time, and sees the whole work of the one before. */
    <T> T locked(SafeFiles.Work<T> work) throws IOException {
        Ownership.checkRecords(records);
        return SafeFiles.locked(Files.createDirectories(records).resolve(LOCK), () -> {
            Path ignored = records.resolve(".gitignore");
            if (!Files.exists(ignored) || Files.size(ignored) == 0) {
                Files.writeString(ignored, NOT_FOR_GIT);
            }
            if (journal.isUnfinished()) {
                Ownership ownership = new Ownership(folder, manifest());
                for (BuiltFile file : BuiltFile.values()) {
                    if (journal.replaces(file)) {
                        ownership.keepIfEdited(file, place(file), Progress.SILENT);
                    }
                }
                journal.finish();
            }
            return work.run();
        });
    }

    /** Whether a write was committed, and has files left to put in place. */
    boolean isUnfinished() {
        return journal.isUnfinished();
    }

    /** Refuses a folder in which a build would have to replace a file of the user's. Creates nothing. */
    void checkOwnership() throws IOException {
        Ownership.checkRecords(records);
        SafeFiles.Work<Ownership> check = () -> checked(List.of(BuiltFile.values()));
        if (Files.exists(records.resolve(LOCK))) {
            locked(check);
        } else {
            check.run();
        }
    }

    private Ownership checked(List<BuiltFile> files) throws IOException {
        Ownership ownership = new Ownership(folder, manifest());
        for (BuiltFile file : files) {
            ownership.check(file, place(file));
        }
        return ownership;
    }

    /** Whether the folder is in the newest format, and holds just this content. */
    boolean holds(Map<BuiltFile, Content> files) throws IOException {
        Manifest manifest = manifest();
        for (Map.Entry<BuiltFile, Content> file : files.entrySet()) {
            if (!manifest.matches(file.getKey(), place(file.getKey())) || !holds(file.getKey(), file.getValue())) {
                return false;
            }
        }
        return Files.exists(journal.manifest());
    }

    private boolean holds(BuiltFile file, Content content) throws IOException {
        Path path = place(file);
        return Files.exists(path) && Manifest.checksum(file, content).equals(Manifest.checksum(file, Content.of(path)));
    }

    /**
     * Writes those of the files that differ; the caller holds the lock. With findings among them they are a new build,
     * which takes the place of the folder's whole build, and that one is kept for a restore.
     */
    void replace(Map<BuiltFile, Content> files, Progress progress) throws IOException {
        Map<BuiltFile, Content> build = present(BuiltFile.madeBy(Stage.BUILD));
        Manifest before = manifest();
        List<BuiltFile> removed = build.keySet().stream()
                .filter(file -> files.containsKey(BuiltFile.FINDINGS) && !files.containsKey(file) && before.lists(file))
                .toList();
        Map<BuiltFile, String> checksums = new EnumMap<>(BuiltFile.class);
        Map<BuiltFile, Content> changed = new EnumMap<>(BuiltFile.class);
        for (Map.Entry<BuiltFile, Content> file : files.entrySet()) {
            checksums.put(file.getKey(), Manifest.checksum(file.getKey(), file.getValue()));
        }
        Manifest after = before.with(checksums, removed);
        for (Map.Entry<BuiltFile, Content> file : files.entrySet()) {
            if (!after.matches(file.getKey(), place(file.getKey()))) {
                changed.put(file.getKey(), file.getValue());
            }
        }
        List<BuiltFile> lost =
                Stream.concat(changed.keySet().stream(), removed.stream()).toList();
        Ownership ownership = checked(lost);
        for (BuiltFile file : lost) {
            ownership.keepIfEdited(file, place(file), progress);
        }
        boolean anotherBuild = lost.stream().anyMatch(file -> build.containsKey(file) && file != BuiltFile.NEWCOMERS);
        if (linked().isPresent()) {
            present(List.copyOf(after.checksums().keySet())).forEach(changed::putIfAbsent);
        }
        journal.commit(changed, anotherBuild ? build : Map.of(), after);
        journal.finish();
    }

    private Map<BuiltFile, Content> present(List<BuiltFile> files) throws IOException {
        Map<BuiltFile, Content> contents = new EnumMap<>(BuiltFile.class);
        for (BuiltFile file : files) {
            if (Files.exists(place(file))) {
                contents.put(file, Content.of(place(file)));
            }
        }
        return contents;
    }
}
