package org.bieming.encoder;

import ai.djl.Device;
import ai.djl.MalformedModelException;
import ai.djl.Model;
import ai.djl.engine.EngineException;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.ParameterStore;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.bieming.BadInputException;
import org.bieming.text.Folding;

/**
 * An encoder on DJL's ONNX Runtime engine. It runs one text at a time, since a quantised model scales its values by all
 * that a batch holds, and a text's vector would then depend on the texts beside it.
 */
final class OnnxEncoder implements Encoder {
    private static final Map<String, String> TOKENIZER_OPTIONS =
            Map.of("padding", "false", "truncation", "true", "maxLength", "512");

    /** Far more than 512 tokens cover, so that a huge text costs no more than a long one. */
    private static final int MOST_CHARS = 16_384;

    private final HuggingFaceTokenizer tokenizer;
    private final Model model;
    private final Pooling pooling;
    private final List<String> inputNames;
    private final int dimension;

    /** Freeing native memory under a running call would crash the JVM. */
    private final ReadWriteLock inUse = new ReentrantReadWriteLock();

    private boolean closed;

    private OnnxEncoder(HuggingFaceTokenizer tokenizer, Model model, Pooling pooling) {
        this.tokenizer = tokenizer;
        this.model = model;
        this.pooling = pooling;
        inputNames = model.describeInput().keys();
        dimension = run(tokenize("a")).length;
    }

    static Encoder load(ModelFiles files, int threads) {
        // Otherwise DJL starts a second engine, for tensor operations that are not used here.
        System.setProperty("ai.djl.onnx.disable_alternative", "true");
        // DJL finds its engines and native libraries through this loader, which in Solr does not see plugins.
        Thread thread = Thread.currentThread();
        ClassLoader callers = thread.getContextClassLoader();
        thread.setContextClassLoader(OnnxEncoder.class.getClassLoader());
        try {
            return open(files, threads);
        } catch (LinkageError e) {
            throw new BadInputException(
                    "The encoder's native code does not load on " + System.getProperty("os.name") + " "
                            + System.getProperty("os.arch")
                            + ". Use a zip that was packaged for this system (see docs/install.md), or build with --no-encoder. "
                            + e,
                    e);
        } finally {
            thread.setContextClassLoader(callers);
        }
    }

    private static Encoder open(ModelFiles files, int threads) {
        Model model = Model.newInstance("model", Device.cpu(), "OnnxRuntime");
        HuggingFaceTokenizer tokenizer = null;
        try (InputStream json = files.openTokenizer()) {
            OrtEnvironment.getEnvironment().setTelemetry(false);
            tokenizer = HuggingFaceTokenizer.newInstance(json, TOKENIZER_OPTIONS);
            Map<String, String> options = Map.of("interOpNumThreads", "1", "intraOpNumThreads", "" + threads);
            if (files.network() != null) {
                model.load(files.network(), null, options);
            } else {
                try (InputStream network = files.openBundled(".onnx")) {
                    model.load(network, options);
                }
            }
            return new OnnxEncoder(tokenizer, model, files.pooling());
        } catch (IOException | MalformedModelException | OrtException | RuntimeException e) {
            model.close();
            if (tokenizer != null) {
                tokenizer.close();
            }
            String cause = e.getCause() == null ? "" : " (" + e.getCause().getMessage() + ")";
            throw new BadInputException(files.name() + ": cannot load the encoder: " + e.getMessage() + cause, e);
        }
    }

    @Override
    public int dimension() {
        return dimension;
    }

    @Override
    public float[] encode(String text) {
        inUse.readLock().lock();
        try {
            if (closed) {
                throw new IllegalStateException("the encoder is closed");
            }
            long[] ids = tokenize(text);
            // A tokenizer that adds no marks leaves nothing of an empty text.
            return ids.length == 0 ? new float[dimension] : run(ids);
        } finally {
            inUse.readLock().unlock();
        }
    }

    private long[] tokenize(String text) {
        String folded = Folding.fold(text.substring(0, Math.min(text.length(), MOST_CHARS)));
        return tokenizer.encode(folded).getIds();
    }

    /** Pools the network's first output. A model that pools by itself gives it as one token. */
    private float[] run(long[] ids) {
        try (NDManager manager = model.getNDManager().newSubManager()) {
            NDList inputs = new NDList();
            for (String name : inputNames) {
                NDArray input = manager.create(input(name, ids), new Shape(1, ids.length));
                input.setName(name);
                inputs.add(input);
            }
            NDArray output = model.getBlock()
                    .forward(new ParameterStore(manager, false), inputs, false)
                    .head();
            return pooling.pool(output.toFloatArray(), (int) output.getShape().tail());
        }
    }

    private static long[] input(String name, long[] ids) {
        return switch (name) {
            case "input_ids" -> ids;
            case "attention_mask" -> Arrays.stream(ids).map(id -> 1).toArray();
            case "token_type_ids" -> new long[ids.length];
            default ->
                throw new EngineException("the model wants the input " + name
                        + ", but only input_ids, attention_mask and token_type_ids can be given");
        };
    }

    @Override
    public void close() {
        inUse.writeLock().lock();
        try {
            if (!closed) {
                closed = true;
                tokenizer.close();
                model.close();
            }
        } finally {
            inUse.writeLock().unlock();
        }
    }
}
