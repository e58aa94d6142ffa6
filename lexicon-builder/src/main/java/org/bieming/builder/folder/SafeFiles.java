package org.bieming.builder.folder;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Writing that survives a crash, and that two programs can do at once. */
public final class SafeFiles {
    private static final long RETRY_NANOS = 5_000_000;

    /** Writes a file's content. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;

        /** That of a file, as it is when it is written. */
        static Content of(Path file) {
            return out -> Files.copy(file, out);
        }
    }

    /** Work to be done under a lock. */
    @FunctionalInterface
    public interface Work<T> {
        T run() throws IOException;
    }

    private SafeFiles() {}

    /** Returns once the content is on the disk. */
    public static void write(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
            content.writeTo(out);
        }
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    /** Puts one file or folder in the place of another in one step, and returns once that is on the disk. */
    public static void replace(Path fresh, Path target) throws IOException {
        Files.move(fresh, target, StandardCopyOption.ATOMIC_MOVE);
        syncFolder(target.toAbsolutePath().resolveSibling("."));
    }

    /** Makes a folder's entries last. Windows cannot open a folder, and is left to do that in its own time. */
    static void syncFolder(Path folder) throws IOException {
        if (isPosix(folder)) {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }

    static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** Empty if there is no such folder. */
    static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.toList();
        }
    }

    /** Follows no link. */
    static void deleteTree(Path path) throws IOException {
        if (!Files.isSymbolicLink(path)) {
            for (Path entry : list(path)) {
                deleteTree(entry);
            }
        }
        Files.deleteIfExists(path);
    }

    /** Waits for other threads and processes. The system frees the lock of a process that dies. */
    public static <T> T locked(Path lockFile, Work<T> work) throws IOException {
        try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            while (!lock(channel)) {
                LockSupport.parkNanos(RETRY_NANOS);
            }
            return work.run();
        }
    }

    private static boolean lock(FileChannel channel) throws IOException {
        try {
            return channel.lock().isValid();
        } catch (OverlappingFileLockException heldByAnotherThread) {
            return false;
        }
    }
}
