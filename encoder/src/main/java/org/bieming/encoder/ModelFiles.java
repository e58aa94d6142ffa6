package org.bieming.encoder;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Where a model's parts are.
 *
 * @param bundled how the names of its two files on the class path start; null for a model in a folder
 * @param network null for a bundled model, as is {@code tokenizer}
 */
record ModelFiles(
        String name, @Nullable String bundled, @Nullable Path network, @Nullable Path tokenizer, Pooling pooling) {
    private static final Pattern FIRST_TOKEN = Pattern.compile("\"pooling_mode_cls_token\"\\s*:\\s*true");
    private static final Pattern MEAN = Pattern.compile("\"pooling_mode_mean_tokens\"\\s*:\\s*true");

    static ModelFiles of(String model) {
        if (model.equals(Encoder.BGE_SMALL_ZH)) {
            return new ModelFiles(model, "bge-small-zh-v1.5-q", null, null, Pooling.FIRST_TOKEN);
        }
        if (model.equals(Encoder.ALL_MINILM)) {
            return new ModelFiles(model, "all-minilm-l6-v2-q", null, null, Pooling.MEAN);
        }
        Path folder = Path.of(model);
        if (!Files.isDirectory(folder)) {
            throw new BadInputException("no encoder \"" + model + "\": give " + Encoder.BGE_SMALL_ZH + ", "
                    + Encoder.ALL_MINILM + ", or a folder that holds model.onnx and tokenizer.json");
        }
        try {
            return new ModelFiles(
                    model,
                    null,
                    find(folder, "model.onnx", ".onnx"),
                    find(folder, "tokenizer.json", "tokenizer.json"),
                    poolingOf(folder.resolve("1_Pooling/config.json")));
        } catch (IOException e) {
            throw new BadInputException(folder + ": cannot be read: " + e.getMessage(), e);
        }
    }

    InputStream openTokenizer() throws IOException {
        return tokenizer == null ? openBundled("-tokenizer.json") : Files.newInputStream(tokenizer);
    }

    InputStream openBundled(String ending) {
        InputStream in = ModelFiles.class.getResourceAsStream("/" + bundled + ending);
        if (in == null) {
            throw new BadInputException(
                    name + " is not installed: put the jar that holds " + bundled + ending + " beside the encoder's");
        }
        return in;
    }

    /** The file of the usual name, as exported or as a model hub keeps it, else the only one with that ending. */
    private static Path find(Path folder, String usualName, String ending) throws IOException {
        for (Path usual :
                List.of(folder.resolve(usualName), folder.resolve("onnx").resolve(usualName))) {
            if (Files.isRegularFile(usual)) {
                return usual;
            }
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> found =
                    files.filter(file -> file.toString().endsWith(ending)).toList();
            if (found.size() != 1) {
                throw new BadInputException(folder + ": " + found.size() + " files end in " + ending
                        + "; put the one to use there as " + usualName);
            }
            return found.get(0);
        }
    }

    /** Follows the settings that sentence-transformers saves beside a model. */
    private static Pooling poolingOf(Path settings) throws IOException {
        if (!Files.exists(settings)) {
            return Pooling.MEAN;
        }
        String json = Files.readString(settings);
        boolean mean = MEAN.matcher(json).find();
        if (mean == FIRST_TOKEN.matcher(json).find()) {
            throw new BadInputException(
                    settings + ": exactly one of pooling_mode_cls_token and pooling_mode_mean_tokens must be true");
        }
        return mean ? Pooling.MEAN : Pooling.FIRST_TOKEN;
    }
}
