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
        float[] associations = new float[features.length];
        for (int i = 0; i < features.length; i++) {
            associations[i] = random.nextFloat() / 4;
        }
        return new Profile(features, associations, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 37})
    void agreesWithComparingEachProfile(int size) {
        List<Profile> profiles = Stream.generate(this::profile).limit(size).toList();
        Profile asked = profile();
        ProfileIndex index = new ProfileIndex(profiles);
        float[] cosines = index.cosines(asked, Contest.ofAll(size));
        for (int owner = 0; owner < size; owner++) {
            Profile indexed = profiles.get(owner);
            float cosine = 0;
            for (int i = 0; i < indexed.features().length; i++) {
                int at = Arrays.binarySearch(asked.features(), indexed.features()[i]);
                cosine += at < 0 ? 0 : indexed.associations()[i] * asked.associations()[at];
            }
            assertThat(cosines[owner]).isPositive().isCloseTo(cosine, within(1e-5f));
            assertThat(index.cosines(asked, new Contest(owner))).containsExactly(new float[] {cosine}, within(1e-5f));
        }
    }
}
