package org.bieming.builder.folder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bieming.builder.input.table.Tsv;
import org.jspecify.annotations.Nullable;

/**
 * A table of the folder that belongs to the user. Every change starts from what is on the disk at that moment, and keeps
 * the other rows and any columns that they have added.
 *
 * @param columns those of a new file
 * @param reader refuses a file that is some other table, which is therefore never replaced
 * @param keyOf what a row is about
 */
record UserTable<K>(
        Path file,
        FolderFiles folder,
        List<String> columns,
        Supplier<List<Tsv.Entry>> reader,
        Function<Tsv.Entry, K> keyOf) {

    List<Tsv.Entry> rows() {
        return Files.exists(file) ? reader.get() : List.of();
    }

    /**
     * Sets each row's cells by their columns, or with null removes the row, all in one step. A column that the table
     * lacks is added with its first value. Returns once that is on the disk.
     */
    void update(Map<K, @Nullable Map<String, String>> changes) {
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file;
            Path draft = target.resolveSibling("." + target.getFileName() + ".new");
            folder.locked(() -> {
                // An editor takes no lock, so look again after writing.
                FileStamp before;
                do {
                    before = FileStamp.of(file);
                    List<Tsv.Entry> rows = rows();
                    List<String> header = withRoomFor(
                            changes.values(),
                            rows.isEmpty() ? columns : rows.get(0).header());
                    SafeFiles.write(draft, out -> Tsv.write(out, header, changed(rows, header, changes).stream()));
                } while (!before.equals(FileStamp.of(file)));
                if (Files.exists(target) && SafeFiles.isPosix(target)) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                SafeFiles.replace(draft, target);
                return target;
            });
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file + ": " + e.getMessage(), e);
        }
    }

    static List<String> withRoomFor(Collection<? extends @Nullable Map<String, String>> rows, List<String> columns) {
        List<String> header = new ArrayList<>(columns);
        for (Map<String, String> cells : rows) {
            if (cells != null) {
                cells.keySet().stream()
                        .filter(column -> !"".equals(cells.get(column)) && !header.contains(column))
                        .sorted()
                        .forEachOrdered(header::add);
            }
        }
        return header;
    }

    private List<List<String>> changed(
            List<Tsv.Entry> rows, List<String> header, Map<K, @Nullable Map<String, String>> changes) {
        Set<K> written = new HashSet<>();
        List<List<String>> table = new ArrayList<>();
        for (Tsv.Entry row : rows) {
            K key = keyOf.apply(row);
            Map<String, String> cells = changes.get(key);
            if (!changes.containsKey(key)) {
                table.add(row.cells());
            } else if (cells != null && written.add(key)) {
                table.add(row(cells, header, row.cells()));
            }
        }
        changes.forEach((key, cells) -> {
            if (cells != null && !written.contains(key)) {
                table.add(row(cells, header, List.of()));
            }
        });
        return table;
    }

    /** The row as it was before, with these cells in those of their columns that the header has. */
    static List<String> row(Map<String, String> cells, List<String> header, List<String> before) {
        List<String> row = new ArrayList<>(before);
        row.addAll(Collections.nCopies(Math.max(header.size() - row.size(), 0), ""));
        cells.forEach((column, cell) -> {
            if (header.contains(column)) {
                row.set(header.indexOf(column), cell);
            }
        });
        return row;
    }
}
