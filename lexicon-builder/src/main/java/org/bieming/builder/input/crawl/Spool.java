package org.bieming.builder.input.crawl;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The distinct documents of crawls, kept in a temporary file with a few bytes of heap each. Their order depends only on
 * their words, never on the order in which they were read. Passes may run at the same time.
 */
public final class Spool implements Documents, AutoCloseable {
    private static final int BUFFER_BYTES = 1 << 20;
    private static final int FIELDS = 4;
    private static final long NO_DATE = Long.MIN_VALUE;

    private final FileChannel file;
    private final LongArrayList offsets = LongArrayList.of(0);
    private final LongArrayList keys = new LongArrayList();
    private final IntArrayList lengths = new IntArrayList();
    private ByteBuffer pending = buffer(BUFFER_BYTES);
    private int[] order = new int[0];
    private int duplicates;

    private Spool() throws IOException {
        // The file loses its name at once, so even a killed build leaves nothing behind.
        file = FileChannel.open(
                Files.createTempFile("bieming", ".spool"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    public static Spool of(Crawls crawls, int threads) {
        return of(action -> crawls.read(threads, action));
    }

    /** The documents may come from several threads. */
    public static Spool of(Documents documents) {
        try {
            Spool spool = new Spool();
            try {
                documents.forEach(spool::append);
                spool.flush();
                spool.sort();
                return spool;
            } catch (RuntimeException e) {
                spool.close();
                throw e;
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public int size() {
        return order.length;
    }

    public int duplicates() {
        return duplicates;
    }

    /** Those of all titles and texts. */
    public long characters() {
        return Arrays.stream(order).mapToLong(lengths::getInt).sum();
    }

    @Override
    public void forEach(Consumer<Document> action) {
        part(0, 1).forEach(action);
    }

    /** One of {@code count} parts with about as many documents each. */
    public Documents part(int index, int count) {
        return action -> {
            Cursor cursor = new Cursor();
            for (long i = (long) size() * index / count; i < size() * (index + 1L) / count; i++) {
                action.accept(cursor.read(order[(int) i]));
            }
        };
    }

    private synchronized void append(Document document) {
        List<String> fields = List.of(document.id(), document.title(), document.text(), document.product());
        int size = Double.BYTES + Long.BYTES;
        for (String field : fields) {
            size += Integer.BYTES + field.length() * Character.BYTES;
        }
        if (pending.remaining() < size) {
            flush();
            pending = pending.capacity() < size ? buffer(size) : pending;
        }
        for (String field : fields) {
            pending.putInt(field.length());
            pending.asCharBuffer().put(field.toCharArray());
            pending.position(pending.position() + field.length() * Character.BYTES);
        }
        pending.putDouble(document.rating() == null ? Double.NaN : document.rating());
        pending.putLong(document.date() == null ? NO_DATE : document.date().toEpochDay());
        offsets.add(offsets.getLong(keys.size()) + size);
        keys.add(Duplicates.key(document));
        lengths.add(document.length());
    }

    private void flush() {
        try {
            for (pending.flip(); pending.hasRemaining(); ) {
                file.write(pending);
            }
            pending.clear();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private void sort() {
        int[] byKey = IntStream.range(0, keys.size()).toArray();
        IntArrays.unstableSort(byKey, (a, b) -> Long.compare(keys.getLong(a), keys.getLong(b)));
        IntArrayList kept = new IntArrayList(byKey.length);
        Cursor cursor = new Cursor();
        int to = 0;
        for (int from = 0; from < byKey.length; from = to) {
            while (to < byKey.length && keys.getLong(byKey[to]) == keys.getLong(byKey[from])) {
                to++;
            }
            if (to - from == 1) {
                kept.add(byKey[from]);
            } else {
                Map<Document, Integer> alike = new HashMap<>();
                Arrays.stream(byKey, from, to).forEach(document -> alike.put(cursor.read(document), document));
                Duplicates.distinct(alike.keySet())
                        .forEach(document ->
                                kept.add(alike.getOrDefault(document, 0).intValue()));
            }
        }
        order = kept.toIntArray();
        duplicates = byKey.length - order.length;
    }

    /** In the machine's own byte order, characters are copied in bulk. */
    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocateDirect(size).order(ByteOrder.nativeOrder());
    }

    private static UncheckedIOException failure(IOException e) {
        return new UncheckedIOException(
                "cannot keep the crawl's text in " + System.getProperty("java.io.tmpdir") + ": " + e.getMessage()
                        + ". Make room there, or name another folder: BIEMING_JAVA_OPTS=-Djava.io.tmpdir=FOLDER.",
                e);
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** The scratch space of one pass. */
    private final class Cursor {
        private ByteBuffer bytes = buffer(1 << 16);

        Document read(int document) {
            long offset = offsets.getLong(document);
            int size = (int) (offsets.getLong(document + 1) - offset);
            bytes = (bytes.capacity() < size ? buffer(size * 2) : bytes).clear().limit(size);
            try {
                while (bytes.hasRemaining()) {
                    if (file.read(bytes, offset + bytes.position()) < 0) {
                        throw new EOFException();
                    }
                }
            } catch (IOException e) {
                throw failure(e);
            }
            bytes.flip();
            String[] fields = new String[FIELDS];
            for (int i = 0; i < FIELDS; i++) {
                char[] chars = new char[bytes.getInt()];
                bytes.asCharBuffer().get(chars);
                bytes.position(bytes.position() + chars.length * Character.BYTES);
                fields[i] = new String(chars);
            }
            double rating = bytes.getDouble();
            long day = bytes.getLong();
            return new Document(
                    fields[0],
                    fields[1],
                    fields[2],
                    fields[3],
                    Double.isNaN(rating) ? null : rating,
                    day == NO_DATE ? null : LocalDate.ofEpochDay(day));
        }
    }
}
