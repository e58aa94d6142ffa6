package org.bieming.builder.mine.signal;

import static org.assertj.core.api.Assertions.assertThat;

import org.bieming.builder.mine.PlantedSample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SignalsTest {
    @ParameterizedTest
    @EnumSource
    void everyMeasureIsWrittenAndFinite(Measure measure) {
        assertThat(PlantedSample.ROUND.pairs().stream()
                        .map(scored -> scored.pair().sheet().get(measure))
                        .distinct())
                .hasSizeGreaterThan(1)
                .allMatch(Float::isFinite);
    }

    @Test
    void aLeadIsOverTheBestOtherNameOrOverNoFit() {
        NameRanking ranking = new NameRanking(new int[] {0, 1, 2, 3}, new float[] {0.5f, 2, -1, 1.5f});
        assertThat(ranking.leader()).containsExactly(1);
        assertThat(ranking.lead(1)).isEqualTo(0.5f);
        assertThat(ranking.lead(0)).isEqualTo(-1.5f);
        assertThat(new NameRanking(new int[] {4, 9}, new float[] {-1, 2}).lead(9))
                .isEqualTo(2);
        assertThat(new NameRanking(new int[] {0}, new float[] {-1}).leader()).isEmpty();
    }
}
