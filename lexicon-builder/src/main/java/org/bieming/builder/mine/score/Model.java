package org.bieming.builder.mine.score;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.bieming.BadInputException;
import org.bieming.Resources;
import org.bieming.builder.mine.signal.Measure;

/**
 * Gives the probability that a pair is an alias, as the mean log odds of a forest and a network. It sees measures, never
 * words, so it carries over to any domain. Its file is gzipped JSON.
 *
 * @param measures its inputs, in the order that it takes their values
 * @param threshold the least probability that is accepted without review
 */
public record Model(List<Measure> measures, double threshold, Forest forest, Network network) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The weights that ship with the product. */
    public static Model shipped() {
        try {
            return read(new ByteArrayInputStream(Resources.bytes(Model.class, "scorer.json.gz")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Model read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        } catch (IOException e) {
            throw new BadInputException(file + " cannot be read as a scorer. `bieming train` writes one. " + e, e);
        }
    }

    private static Model read(InputStream in) throws IOException {
        return JSON.readValue(new GZIPInputStream(in), Model.class);
    }

    public void write(OutputStream out) throws IOException {
        GZIPOutputStream zipped = new GZIPOutputStream(out);
        zipped.write(JSON.writeValueAsBytes(this));
        zipped.finish();
    }

    public Model withThreshold(double probability) {
        return new Model(measures, probability, forest, network);
    }

    /** For each measure, how much the forest raised or lowered the pair's log odds on its account. */
    public double[] credits(float[] values) {
        double[] credits = new double[measures.size()];
        forest.trees().forEach(tree -> tree.attribute(values, credits));
        return credits;
    }

    public static double sigmoid(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }
}
