package org.bieming.builder.mine.signal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProfileIndexTest {
    private final Random random = new Random(1);

    /** Low features are in nearly every profile, and high ones in few. */
    private Profile profile() {
        int[] features = IntStream.range(0, 200)
                .filter(f -> random.nextInt(f / 4 + 1) == 0)
                .toArray();
        float[] parts = new float[features.length];
        float[] shares = new float[features.length];
        for (int i = 0; i < features.length; i++) {
            parts[i] = 2 * random.nextFloat() / features.length;
            shares[i] = 0.05f / (features[i] + 1);
        }
        return Profile.of(features, parts, shares, 100);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 37})
    void agreesWithComparingEachProfile(int size) {
        List<Profile> profiles = Stream.generate(this::profile).limit(size).toList();
        Profile asked = profile();
        ProfileIndex.Fits fits = new ProfileIndex(profiles).compare(asked);
        for (int owner = 0; owner < size; owner++) {
            Profile indexed = profiles.get(owner);
            float cosine = 0;
            float likelihood = 0;
            for (int i = 0; i < indexed.features().length; i++) {
                int at = Arrays.binarySearch(asked.features(), indexed.features()[i]);
                if (indexed.lift(i) > ProfileIndex.LEAST_LIFT) {
                    cosine += at < 0 ? 0 : indexed.associations()[i] * asked.associations()[at];
                    likelihood += indexed.expectation(i) * ((at < 0 ? 0 : asked.parts()[at]) - indexed.shares()[i]);
                }
            }
            assertThat(fits.cosines()[owner]).isPositive().isCloseTo(cosine, within(1e-5f));
            assertThat(fits.likelihoods()[owner]).isCloseTo(likelihood, within(1e-5f));
        }
    }
}
