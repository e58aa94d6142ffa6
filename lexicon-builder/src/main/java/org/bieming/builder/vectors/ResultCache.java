package org.bieming.builder.vectors;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.bieming.Resources;

/**
 * Keeps the result of a long computation for the next build. A result is filed under a hash of its input, of the classes
 * that computed it and of the processor's kernels, so one that is found is the one that would be computed.
 */
public record ResultCache(VectorCache files) {
    /** Keeps nothing. */
    public static final ResultCache NONE = new ResultCache(new VectorCache() {
        @Override
        public Optional<Path> find(String name) {
            return Optional.empty();
        }

        @Override
        public void write(String name, byte[] content) {}
    });

    /** All that a result depends on. */
    static final class Inputs {
        private static final int BLOCK = 4096;

        private final MessageDigest digest = sha256();

        /** @param settings as text */
        Inputs(String settings, Class<?>... code) {
            digest.update((settings + " " + Kernels.BEST.lanes()).getBytes(StandardCharsets.UTF_8));
            Stream.concat(Stream.of(code), Stream.of(Kernels.BEST.getClass()))
                    .flatMap(type -> Stream.concat(Stream.of(type), Stream.of(type.getDeclaredClasses())))
                    .map(type -> "/" + type.getName().replace('.', '/') + ".class")
                    .sorted()
                    .forEach(file -> digest.update(Resources.bytes(ResultCache.class, file)));
        }

        Inputs and(int count, IntUnaryOperator numbers) {
            ByteBuffer block = ByteBuffer.allocate(BLOCK).putInt(count);
            for (int i = 0; i < count; i++) {
                if (!block.hasRemaining()) {
                    digest.update(block.flip());
                    block.clear();
                }
                block.putInt(numbers.applyAsInt(i));
            }
            digest.update(block.flip());
            return this;
        }
    }

    /** The file with this name holds one result: the hash of its inputs, its numbers, and a checksum of both. */
    float[] recall(String name, Inputs inputs, Supplier<float[]> computation) {
        byte[] key = inputs.digest.digest();
        return files.find(name).flatMap(file -> read(file, key)).orElseGet(() -> {
            float[] result = computation.get();
            ByteBuffer file = ByteBuffer.allocate(key.length + Float.BYTES * result.length + Integer.BYTES);
            file.put(key).asFloatBuffer().put(result);
            files.write(
                    name,
                    file.putInt(file.capacity() - Integer.BYTES, checksum(file.array()))
                            .array());
            return result;
        });
    }

    private static Optional<float[]> read(Path path, byte[] key) {
        byte[] bytes;
        try {
            bytes = Files.readAllBytes(path);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
        int end = bytes.length - Integer.BYTES;
        if (end < key.length
                || !Arrays.equals(key, 0, key.length, bytes, 0, key.length)
                || ByteBuffer.wrap(bytes).getInt(end) != checksum(bytes)) {
            return Optional.empty();
        }
        float[] result = new float[(end - key.length) / Float.BYTES];
        ByteBuffer.wrap(bytes).position(key.length).asFloatBuffer().get(result);
        return Optional.of(result);
    }

    private static int checksum(byte[] file) {
        CRC32 checksum = new CRC32();
        checksum.update(file, 0, file.length - Integer.BYTES);
        return (int) checksum.getValue();
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
