package org.bieming.builder.mine.guard;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.bieming.Resources;
import org.bieming.builder.mine.score.Model;

/**
 * Gives the probability that each use of an alias means its name, by two logistic regressions. One tells what share of
 * the uses do, and the other which. They see signals, never words, so they carry over to any domain. Its file is JSON.
 */
public record SenseModel(Map<UseSignal, Double> use, Map<ShareSignal, Double> share, double shareBias) {
    private static final ObjectMapper JSON = new ObjectMapper();

    private static final int STEPS = 10;

    /** The weights that ship with the product. */
    public static SenseModel shipped() {
        try {
            return JSON.readValue(Resources.bytes(SenseModel.class, "senses.json"), SenseModel.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static SenseModel read(Path file) {
        try {
            return JSON.readValue(file.toFile(), SenseModel.class);
        } catch (IOException e) {
            throw new BadInputException(
                    file + " cannot be read as a model of senses. `bieming train` writes one. " + e, e);
        }
    }

    public SenseModel {
        use = new EnumMap<>(use);
        share = new EnumMap<>(share);
    }

    public void write(OutputStream out) throws IOException {
        out.write(JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(this));
    }

    /** The part of the uses that mean the name. */
    public double share(Uses uses) {
        return Model.sigmoid(shareBias + dot(share, uses.signals()));
    }

    /**
     * For each use, in their order, given the share that is expected to mean the name. Uses that fall clearly into two
     * kinds move that share up to halfway towards their own.
     */
    public double[] probabilities(Uses uses, double expectedShare) {
        double[] logOdds =
                uses.all().stream().mapToDouble(one -> dot(use, one.signals())).toArray();
        double[] probabilities = shifted(logOdds, -mean(logOdds), expectedShare);
        for (int step = 0; step < STEPS; step++) {
            double[] others = Arrays.stream(probabilities)
                    .map(probability -> 1 - probability)
                    .toArray();
            double border = (mean(logOdds, probabilities) + mean(logOdds, others)) / 2;
            probabilities = shifted(logOdds, -border, (expectedShare + mean(probabilities)) / 2);
        }
        return probabilities;
    }

    private static double[] shifted(double[] logOdds, double shift, double share) {
        double prior = Math.log(share / (1 - share));
        return Arrays.stream(logOdds)
                .map(value -> Model.sigmoid(value + shift + prior))
                .toArray();
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    private static double mean(double[] values, double[] weights) {
        return IntStream.range(0, values.length)
                        .mapToDouble(i -> values[i] * weights[i])
                        .sum()
                / Arrays.stream(weights).sum();
    }

    private static double dot(Map<? extends Enum<?>, Double> weights, float[] signals) {
        double sum = 0;
        for (Map.Entry<? extends Enum<?>, Double> weight : weights.entrySet()) {
            sum += weight.getValue() * signals[weight.getKey().ordinal()];
        }
        return sum;
    }
}
