package org.bieming.lexicon;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import org.bieming.BadInputException;

/**
 * Reads and writes {@code lexicon.bin}: the arrays of a {@link Lexicon} as they are in memory, little-endian.
 *
 * <pre>
 * "BIEMING\n", int format, int terms, int characters, int links, int guard bytes
 * int[terms + 1] key starts, int[terms + 1] link starts, int[links] targets,
 * char[characters] text, short[links] weights, byte[terms] roles, byte[guard bytes] a {@link GuardTable}
 * SHA-256 of all that
 * </pre>
 *
 * <p>Format 1, which is still read, has neither the guards nor the count of their bytes, and its keys are made
 * again from its spellings.
 */
public final class LexiconFile {
    /** Rises whenever the layout, the folding table or the definition of a unit changes. */
    public static final int FORMAT = 2;

    private static final byte[] MAGIC = "BIEMING\n".getBytes(StandardCharsets.US_ASCII);
    private static final int HEADER_BYTES = MAGIC.length + 5 * Integer.BYTES;
    private static final int CHECKSUM_BYTES = 32;
    private static final int VERSION_BYTES = 8;

    private LexiconFile() {}

    public static void write(Lexicon lexicon, Path file) throws IOException {
        Files.write(file, bytes(lexicon));
    }

    public static void write(Lexicon lexicon, OutputStream out) throws IOException {
        out.write(bytes(lexicon));
    }

    /** The whole file. The same lexicon always gives the same bytes. */
    public static byte[] bytes(Lexicon lexicon) {
        return bytes(lexicon.keys(), lexicon.roles(), lexicon.links(), lexicon.guards());
    }

    /** Reads a file, or throws {@link BadInputException} if it is no lexicon, is damaged or has another format. */
    public static Lexicon read(Path file) throws IOException {
        return read(Files.readAllBytes(file), file.toString());
    }

    /** As {@link #read(Path)}; {@code source} names the bytes in errors. */
    public static Lexicon read(byte[] file, String source) {
        if (file.length < MAGIC.length || !Arrays.equals(file, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            throw new BadInputException(source + " is not a lexicon. Give the lexicon.bin that `bieming build` wrote.");
        }
        if (file.length < HEADER_BYTES + CHECKSUM_BYTES) {
            throw damaged(source, "it is cut short");
        }
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).position(MAGIC.length);
        int format = in.getInt();
        if (format < 1 || format > FORMAT) {
            throw new BadInputException(
                    source + " has lexicon format " + format + ", and this Bieming reads formats 1 to "
                            + FORMAT + ". " + (format > FORMAT ? "Upgrade Bieming, or build" : "Build")
                            + " the lexicon again with this version.");
        }
        int terms = in.getInt();
        int characters = in.getInt();
        int linkCount = in.getInt();
        int guardBytes = format == 1 ? 0 : in.getInt();
        if ((terms | characters | linkCount | guardBytes) < 0
                || sizeAfterHeader(terms, characters, linkCount, guardBytes) != in.remaining()) {
            throw damaged(source, "its " + file.length + " bytes are not as many as its header says");
        }
        if (!Arrays.equals(checksum(file), 0, CHECKSUM_BYTES, file, file.length - CHECKSUM_BYTES, file.length)) {
            throw damaged(source, "its checksum does not match");
        }
        int[] keyStarts = ints(in, terms + 1);
        Links links = new Links(ints(in, terms + 1), ints(in, linkCount), new short[linkCount]);
        char[] text = new char[characters];
        byte[] roles = new byte[terms];
        take(in, characters * Character.BYTES).asCharBuffer().get(text);
        take(in, linkCount * Short.BYTES).asShortBuffer().get(links.weights());
        byte[] guards = new byte[guardBytes];
        in.get(roles).get(guards);
        if (!rises(keyStarts, characters) || !rises(links.starts(), linkCount) || !areSound(links, terms)) {
            throw damaged(source, "its tables do not fit together");
        }
        Lexicon lexicon = new Lexicon(new Keys(text, keyStarts), roles, links, guards(guards, source), version(file));
        return format < FORMAT ? Rekeying.of(lexicon) : lexicon;
    }

    private static GuardTable guards(byte[] bytes, String source) {
        try {
            return GuardTable.read(bytes);
        } catch (RuntimeException e) {
            throw damaged(source, "its guards cannot be read");
        }
    }

    static byte[] bytes(Keys keys, byte[] roles, Links links, GuardTable guardTable) {
        byte[] guards = guardTable.bytes();
        byte[] file = new byte[Math.toIntExact(size(keys, links, guards))];
        ByteBuffer out = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        out.put(MAGIC)
                .putInt(FORMAT)
                .putInt(keys.size())
                .putInt(keys.text().length)
                .putInt(links.targets().length)
                .putInt(guards.length);
        for (int[] table : new int[][] {keys.starts(), links.starts(), links.targets()}) {
            take(out, table.length * Integer.BYTES).asIntBuffer().put(table);
        }
        take(out, keys.text().length * Character.BYTES).asCharBuffer().put(keys.text());
        take(out, links.weights().length * Short.BYTES).asShortBuffer().put(links.weights());
        out.put(roles).put(guards).put(checksum(file));
        return file;
    }

    static String version(byte[] file) {
        int from = file.length - CHECKSUM_BYTES;
        return HexFormat.of().formatHex(file, from, from + VERSION_BYTES);
    }

    static long size(Keys keys, Links links, byte[] guards) {
        return HEADER_BYTES + sizeAfterHeader(keys.size(), keys.text().length, links.targets().length, guards.length);
    }

    private static long sizeAfterHeader(long terms, long characters, long links, long guards) {
        long tables = (2 * (terms + 1) + links) * Integer.BYTES;
        return tables + characters * Character.BYTES + links * Short.BYTES + terms + guards + CHECKSUM_BYTES;
    }

    /** The next bytes as a buffer of their own. */
    private static ByteBuffer take(ByteBuffer buffer, int bytes) {
        ByteBuffer part = buffer.slice(buffer.position(), bytes).order(buffer.order());
        buffer.position(buffer.position() + bytes);
        return part;
    }

    private static int[] ints(ByteBuffer in, int count) {
        int[] values = new int[count];
        take(in, count * Integer.BYTES).asIntBuffer().get(values);
        return values;
    }

    private static boolean rises(int[] starts, int end) {
        for (int i = 1; i < starts.length; i++) {
            if (starts[i] < starts[i - 1]) {
                return false;
            }
        }
        return starts[0] == 0 && starts[starts.length - 1] == end;
    }

    private static boolean areSound(Links links, int terms) {
        int kinds = Link.values().length;
        for (int link = 0; link < links.targets().length; link++) {
            short weight = links.weights()[link];
            if (links.target(link) >= terms || links.kind(link) >= kinds || weight <= 0 || weight > Links.FULL_WEIGHT) {
                return false;
            }
        }
        return true;
    }

    private static byte[] checksum(byte[] file) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(file, 0, file.length - CHECKSUM_BYTES);
            return digest.digest();
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }

    private static BadInputException damaged(String source, String how) {
        return new BadInputException(source + " is damaged: " + how + ". Copy it again, or run `bieming build` again.");
    }
}
