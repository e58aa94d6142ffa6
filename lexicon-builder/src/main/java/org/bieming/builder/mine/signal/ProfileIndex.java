package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bieming.builder.vectors.VectorMath;

/** Profiles inverted by feature, so that one pass over a term's features compares it with them all. */
final class ProfileIndex {
    /** A feature that more than one profile in so many has is listed for them all, in order, which SIMD can add up. */
    private static final int SPARSENESS = 6;

    /** List 0 is empty, and serves every feature that no profile has. */
    private final Int2IntOpenHashMap listOfFeature = new Int2IntOpenHashMap();

    private final int[] starts;
    private final int[] owners;
    private final float[] associations;
    private final int size;
    private final List<Profile> profiles;

    /** For each thread, a place for every feature of the profiles. All are zero between comparisons. */
    private final Map<Thread, float[]> places = new ConcurrentHashMap<>();

    private final int featureLimit;

    ProfileIndex(List<Profile> profiles) {
        this.profiles = profiles;
        size = profiles.size();
        starts = layOut(profiles);
        featureLimit = listOfFeature.keySet().intStream().max().orElse(0) + 1;
        owners = new int[starts[starts.length - 1]];
        associations = new float[owners.length];
        int[] next = starts.clone();
        for (int owner = 0; owner < profiles.size(); owner++) {
            Profile profile = profiles.get(owner);
            for (int i = 0; i < profile.features().length; i++) {
                int list = listOfFeature.get(profile.features()[i]);
                int entry = isFull(list) ? starts[list] + owner : next[list]++;
                owners[entry] = owner;
                associations[entry] = profile.associations()[i];
            }
        }
    }

    /** Gives each feature a list, and returns where each list starts and then where the last ends. */
    private int[] layOut(List<Profile> profiles) {
        IntArrayList sizes = IntArrayList.of(0);
        for (Profile profile : profiles) {
            for (int i = 0; i < profile.features().length; i++) {
                int list = listOfFeature.putIfAbsent(profile.features()[i], sizes.size());
                if (list == 0) {
                    sizes.add(1);
                } else {
                    sizes.elements()[list]++;
                }
            }
        }
        int[] edges = new int[sizes.size() + 1];
        for (int list = 0; list < sizes.size(); list++) {
            int owned = sizes.getInt(list);
            edges[list + 1] = edges[list] + (owned * SPARSENESS > size ? size : owned);
        }
        return edges;
    }

    private boolean isFull(int list) {
        return starts[list + 1] - starts[list] == size;
    }

    /** The cosines with the chosen profiles. */
    float[] cosines(Profile profile, Contest chosen) {
        return chosen.size() == size ? withAll(profile) : withEach(profile, chosen);
    }

    /** Takes no longer in a large index than in a small one. */
    private float[] withEach(Profile profile, Contest chosen) {
        float[] asked = places.computeIfAbsent(Thread.currentThread(), thread -> new float[featureLimit]);
        spread(profile, 1, asked);
        float[] cosines = new float[chosen.size()];
        for (int i = 0; i < cosines.length; i++) {
            Profile other = profiles.get(chosen.nameAt(i));
            int[] features = other.features();
            float[] weights = other.associations();
            float sum = 0;
            for (int at = 0; at < features.length; at++) {
                sum += weights[at] * asked[features[at]];
            }
            cosines[i] = sum;
        }
        spread(profile, 0, asked);
        return cosines;
    }

    private static void spread(Profile profile, float factor, float[] byFeature) {
        for (int i = 0; i < profile.features().length; i++) {
            if (profile.features()[i] < byFeature.length) {
                byFeature[profile.features()[i]] = factor * profile.associations()[i];
            }
        }
    }

    private float[] withAll(Profile profile) {
        float[] cosines = new float[size];
        for (int i = 0; i < profile.features().length; i++) {
            int list = listOfFeature.get(profile.features()[i]);
            float association = profile.associations()[i];
            if (isFull(list)) {
                VectorMath.axpy(association, associations, starts[list], cosines, 0, cosines.length);
            } else {
                for (int entry = starts[list]; entry < starts[list + 1]; entry++) {
                    cosines[owners[entry]] += association * associations[entry];
                }
            }
        }
        return cosines;
    }
}
