package org.bieming.builder.mine.signal;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.Random;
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
        NameRanking ranking = new NameRanking(new Contest(0, 1, 2, 3), new float[] {0.5f, 2, -1, 1.5f});
        assertThat(leaderOf(ranking)).containsExactly(1);
        assertThat(ranking.lead(1)).isEqualTo(0.5f);
        assertThat(ranking.lead(0)).isEqualTo(-1.5f);
        assertThat(new NameRanking(new Contest(4, 900), new float[] {-1, 2}).lead(900))
                .isEqualTo(2);
        assertThat(leaderOf(new NameRanking(new Contest(0), new float[] {-1}))).isEmpty();
    }

    private static int[] leaderOf(NameRanking ranking) {
        IntSet favourites = new IntAVLTreeSet();
        ranking.addLeaderTo(favourites);
        return favourites.toIntArray();
    }

    @Test
    void aContendersPlaceIsWhereASearchFindsIt() {
        int[] names = new Random(1).ints(90, 0, 500).distinct().sorted().toArray();
        Contest contest = new Contest(names);
        for (int name = 0; name < 600; name++) {
            assertThat(contest.placeOf(name)).isEqualTo(Math.max(-1, Arrays.binarySearch(names, name)));
        }
    }
}
