package org.bieming.builder.mine.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.bieming.builder.mine.PlantedSample;
import org.bieming.builder.mine.signal.Sheet;
import org.junit.jupiter.api.Test;

class ScorerTest {
    @Test
    void scoresAsTheForestAndTheNetworkDo() {
        Model model = Model.shipped();
        Scorer scorer = new Scorer(model);

        assertThat(PlantedSample.ROUND.pairs()).hasSizeGreaterThan(1000).allSatisfy(scored -> {
            Sheet sheet = scored.pair().sheet();
            float[] values = sheet.select(model.measures());
            double logOdds = (model.forest().logOdds(values) + model.network().logOdds(values)) / 2;
            assertThat(scorer.probability(sheet)).isCloseTo(Model.sigmoid(logOdds), within(1e-5));
        });
    }
}
