package org.bieming.encoder;

import java.util.List;

/**
 * Turns text into vectors of length one, so that a dot product is a cosine.
 *
 * <pre>{@code
 * try (Encoder encoder = Encoder.load(Encoder.BGE_SMALL_ZH, 1)) {
 *     float[] vector = encoder.encode("麦当劳");
 * }
 * }</pre>
 *
 * <p>Text is folded first, so width, case and script make no difference, and is cut off after 512 tokens. Any number
 * of threads may share an encoder. It opens no network connection.
 */
public interface Encoder extends AutoCloseable {
    /** The name of the Chinese model that comes with this module. */
    String BGE_SMALL_ZH = "bge-small-zh";

    /** The name of the English one. */
    String ALL_MINILM = "all-minilm";

    /**
     * Loads a model, which takes about a second and holds native memory until it is closed.
     *
     * @param model {@link #BGE_SMALL_ZH}, {@link #ALL_MINILM}, or a folder with an ONNX model and its {@code tokenizer.json}
     * @param threads how many threads one call may use
     * @throws org.bieming.BadInputException if there is no such model, or it cannot encode text
     */
    static Encoder load(String model, int threads) {
        // Before any DJL class loads: it would otherwise report its use, and download native libraries.
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
        return OnnxEncoder.load(ModelFiles.of(model), threads);
    }

    int dimension();

    float[] encode(String text);

    /** The vectors of the texts, end to end. */
    default float[] encodeAll(List<String> texts) {
        int dimension = dimension();
        float[] vectors = new float[Math.multiplyExact(texts.size(), dimension)];
        for (int i = 0; i < texts.size(); i++) {
            System.arraycopy(encode(texts.get(i)), 0, vectors, i * dimension, dimension);
        }
        return vectors;
    }

    /** Waits for calls in progress. Later calls throw {@link IllegalStateException}. */
    @Override
    void close();
}
