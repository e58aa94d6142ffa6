package org.bieming.builder.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.signal.Measure;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LearnersTest {
    private static final List<Measure> MEASURES =
            List.of(Measure.VECTOR, Measure.CONTRASTED, Measure.DOCUMENTS, Measure.TITLE);

    private static Model model;

    private static double truth(float[] values) {
        return Model.sigmoid(2 * values[0] - values[1] - 1.5 * Math.abs(values[2]) - 1);
    }

    private static float[] draw(Random random) {
        float[] values = new float[MEASURES.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) random.nextGaussian();
        }
        return values;
    }

    @BeforeAll
    static void fit() {
        Random random = new Random(3);
        List<Example> examples = Stream.generate(() -> draw(random))
                .limit(6000)
                .map(values -> new Example(values, random.nextDouble() < truth(values), 1))
                .toList();
        model = new Model(MEASURES, 0.5, Booster.fit(MEASURES, examples, 150, 0.1), NetworkTrainer.fit(examples));
    }

    @Test
    void bothLearnersRecoverTheTrueProbability() {
        Random random = new Random(4);
        double forestError = 0;
        double networkError = 0;
        for (int i = 0; i < 1000; i++) {
            float[] values = draw(random);
            forestError += Math.abs(Model.sigmoid(model.forest().logOdds(values)) - truth(values)) / 1000;
            networkError += Math.abs(Model.sigmoid(model.network().logOdds(values)) - truth(values)) / 1000;
        }
        assertThat(forestError).isLessThan(0.05);
        assertThat(networkError).isLessThan(0.05);
    }

    @Test
    void theForestKeepsToEachTrend() {
        Random random = new Random(5);
        for (int i = 0; i < 2000; i++) {
            float[] values = draw(random);
            float[] raised = values.clone();
            int measure = random.nextInt(values.length);
            raised[measure] += random.nextFloat();
            double change = model.forest().logOdds(raised) - model.forest().logOdds(values);
            assertThat(Math.abs(change) < 1e-5 || MEASURES.get(measure).trend().allows(change))
                    .isTrue();
        }
    }

    @Test
    void creditGoesToTheMeasureThatMadeTheDifference() {
        double[] credits = model.credits(new float[] {2, 2, 0.7f, 0});
        assertThat(credits[0]).isGreaterThan(1);
        assertThat(credits[1]).isNegative();
        assertThat(credits[3]).isCloseTo(0, within(0.5));
    }

    @Test
    void aModelReadsBackAndOtherFilesAreRefused(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("scorer.json.gz");
        try (OutputStream out = Files.newOutputStream(file)) {
            model.write(out);
        }
        float[] values = {0.3f, -1, 0.2f, 0};
        Model read = Model.read(file);
        assertThat(read.forest().logOdds(values)).isEqualTo(model.forest().logOdds(values));
        assertThat(read.network().logOdds(values)).isEqualTo(model.network().logOdds(values));
        Files.writeString(file, "name\talias");
        assertThatThrownBy(() -> Model.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(file.toString());
    }
}
