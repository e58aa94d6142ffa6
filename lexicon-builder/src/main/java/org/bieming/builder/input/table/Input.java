package org.bieming.builder.input.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.bieming.BadInputException;
import org.jspecify.annotations.Nullable;

/** An open file: unpacked if it was gzipped, and decoded. */
public final class Input implements Closeable {
    private static final int HEAD_BYTES = 1 << 16;

    /** Stands for bytes that do not decode. Unlike U+FFFD, which crawled pages do hold, it is no character. */
    public static final String UNDECODABLE = "\uFFFF";

    private final Source source;
    private final InputStream bytes;
    private final byte[] head;
    private final @Nullable Charset charset;
    private final CodingErrorAction onBadBytes;

    /** What is done with an open file. */
    @FunctionalInterface
    public interface Use<T> {
        T apply(Input input) throws IOException;
    }

    private Input(
            Source source, InputStream raw, CodingErrorAction onBadBytes, Function<byte[], @Nullable Charset> encoding)
            throws IOException {
        this.source = source;
        this.onBadBytes = onBadBytes;
        this.bytes = new BufferedInputStream(unpacked(source.name(), raw), HEAD_BYTES);
        bytes.mark(HEAD_BYTES);
        this.head = bytes.readNBytes(HEAD_BYTES);
        bytes.reset();
        this.charset = head.length == 0 ? UTF_8 : encoding.apply(head);
    }

    /** Reads a crawl, in the given encoding or else the detected one. Bad bytes become {@link #UNDECODABLE}. */
    public static <T> T read(Source source, @Nullable String encoding, Use<T> use) {
        return read(
                source,
                use,
                CodingErrorAction.REPLACE,
                head -> encoding == null ? Encodings.detect(head) : Encodings.named(encoding));
    }

    /**
     * Reads a file that comes with a crawl, such as its catalogue. That is seldom saved by the crawler, so a file that is
     * plainly Unicode is read as such whatever the crawl's encoding. Bad bytes are refused.
     */
    public static <T> T readCompanion(Path file, @Nullable String encoding, Use<T> use) {
        return read(Source.of(file), use, CodingErrorAction.REPORT, head -> {
            Charset found = Encodings.detect(head);
            return encoding == null || (found != null && found.name().startsWith("UTF"))
                    ? found
                    : Encodings.named(encoding);
        });
    }

    private static <T> T read(
            Source source, Use<T> use, CodingErrorAction onBadBytes, Function<byte[], @Nullable Charset> encoding) {
        try (InputStream raw = source.opener().open();
                Input input = new Input(source, raw, onBadBytes, encoding)) {
            try {
                return use.apply(input);
            } catch (UncheckedIOException e) {
                if (e.getCause() instanceof CharacterCodingException
                        || e.getCause() instanceof ZipException
                        || e.getCause() instanceof EOFException) {
                    throw e.getCause();
                }
                throw e;
            }
        } catch (CharacterCodingException e) {
            throw undecodable(source.name(), "holds bytes that do not decode");
        } catch (ZipException | EOFException e) {
            throw new BadInputException(source.name() + " is damaged or cut short. Copy or export it again.", e);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + source.name() + ": " + e.getMessage(), e);
        }
    }

    private static InputStream unpacked(String name, InputStream raw) throws IOException {
        PushbackInputStream peeked = new PushbackInputStream(raw, 2);
        byte[] magic = peeked.readNBytes(2);
        peeked.unread(magic);
        if (!startsWith(magic, 0x1f, 0x8b)) {
            return peeked;
        }
        AtomicLong packed = new AtomicLong();
        AtomicLong unpacked = new AtomicLong();
        return new CountedStream(
                new GZIPInputStream(new CountedStream(peeked, packed::addAndGet), 1 << 13),
                count -> InputLimits.checkInflation(name, packed.get(), unpacked.addAndGet(count)));
    }

    public static boolean isUndecodable(String text) {
        return text.contains(UNDECODABLE);
    }

    public String name() {
        return source.name();
    }

    public String extension() {
        return source.extension();
    }

    public boolean isWorkbook() {
        return startsWith(head, 'P', 'K', 3, 4);
    }

    /** The whole content, undecoded. The stream can be marked. */
    public InputStream bytes() {
        return bytes;
    }

    /** The start of the text, to tell the format by. Its last line may be cut. */
    public String head() {
        String text = new String(head, charset());
        if (text.chars().filter(c -> c == 0).count() > 8 + text.length() / 100) {
            throw undecodable(name(), "does not look like text");
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** The whole text, without a byte order mark. Ask for it once. */
    public Reader reader() throws IOException {
        CharsetDecoder decoder = charset()
                .newDecoder()
                .replaceWith(UNDECODABLE)
                .onMalformedInput(onBadBytes)
                .onUnmappableCharacter(onBadBytes);
        Reader reader = new BufferedReader(new InputStreamReader(bytes, decoder));
        reader.mark(1);
        if (reader.read() != '\uFEFF') {
            reader.reset();
        }
        return reader;
    }

    public Lines lines() throws IOException {
        return new Lines(name(), reader());
    }

    public Charset charset() {
        if (startsWith(head, 0xd0, 0xcf, 0x11, 0xe0)) {
            throw new BadInputException(name() + " is an old or encrypted Office file. Save it as .xlsx or CSV.");
        }
        if (charset == null) {
            throw undecodable(name(), "does not show its encoding");
        }
        return charset;
    }

    private static BadInputException undecodable(String name, String fault) {
        return new BadInputException(name + " " + fault
                + ". Name its encoding with --encoding (GB18030, Big5, UTF-16), or save it as UTF-8.");
    }

    private static boolean startsWith(byte[] bytes, int... magic) {
        return bytes.length >= magic.length
                && IntStream.range(0, magic.length).allMatch(i -> bytes[i] == (byte) magic[i]);
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
