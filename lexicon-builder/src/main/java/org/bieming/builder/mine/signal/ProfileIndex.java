package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.bieming.builder.vectors.VectorMath;

/** Profiles inverted by feature, so that one pass over a term's features compares it with them all. */
final class ProfileIndex {
    /**
     * How a context fits each indexed profile.
     *
     * @param likelihoods the mean log likelihood of its words, less that of ordinary text. Unlike a cosine, it does
     *     not shrink when the term is rare.
     */
    record Fits(float[] cosines, float[] likelihoods) {}

    /** Words at about their usual rate say next to nothing, and would make the longest lists. */
    static final double LEAST_LIFT = 1.3;

    /** A feature that more than one profile in so many has is listed for them all, in order, which SIMD can add up. */
    private static final int SPARSENESS = 6;

    /** List 0 is empty, and serves every feature that no profile has. */
    private final Int2IntOpenHashMap listOfFeature = new Int2IntOpenHashMap();

    private final int[] starts;
    private final int[] owners;
    private final float[] associations;
    private final float[] expectations;
    private final float[] ordinary;

    ProfileIndex(List<Profile> profiles) {
        ordinary = new float[profiles.size()];
        starts = layOut(profiles);
        owners = new int[starts[starts.length - 1]];
        associations = new float[owners.length];
        expectations = new float[owners.length];
        int[] next = starts.clone();
        for (int owner = 0; owner < profiles.size(); owner++) {
            Profile profile = profiles.get(owner);
            for (int i = 0; i < profile.features().length; i++) {
                if (profile.lift(i) > LEAST_LIFT) {
                    int list = listOfFeature.get(profile.features()[i]);
                    int entry = isFull(list) ? starts[list] + owner : next[list]++;
                    owners[entry] = owner;
                    associations[entry] = profile.associations()[i];
                    expectations[entry] = profile.expectation(i);
                    ordinary[owner] -= profile.shares()[i] * expectations[entry];
                }
            }
        }
    }

    /** Gives each feature a list, and returns where each list starts and then where the last ends. */
    private int[] layOut(List<Profile> profiles) {
        IntArrayList sizes = IntArrayList.of(0);
        for (Profile profile : profiles) {
            for (int i = 0; i < profile.features().length; i++) {
                if (profile.lift(i) > LEAST_LIFT) {
                    int list = listOfFeature.putIfAbsent(profile.features()[i], sizes.size());
                    if (list == 0) {
                        sizes.add(1);
                    } else {
                        sizes.elements()[list]++;
                    }
                }
            }
        }
        int[] edges = new int[sizes.size() + 1];
        for (int list = 0; list < sizes.size(); list++) {
            int size = sizes.getInt(list);
            edges[list + 1] = edges[list] + (size * SPARSENESS > profiles.size() ? profiles.size() : size);
        }
        return edges;
    }

    private boolean isFull(int list) {
        return starts[list + 1] - starts[list] == ordinary.length;
    }

    Fits compare(Profile profile) {
        float[] cosines = new float[ordinary.length];
        float[] likelihoods = ordinary.clone();
        for (int i = 0; i < profile.features().length; i++) {
            int list = listOfFeature.get(profile.features()[i]);
            float association = profile.associations()[i];
            float part = profile.parts()[i];
            if (isFull(list)) {
                VectorMath.axpy(association, associations, starts[list], cosines, 0, cosines.length);
                VectorMath.axpy(part, expectations, starts[list], likelihoods, 0, cosines.length);
            } else {
                for (int entry = starts[list]; entry < starts[list + 1]; entry++) {
                    cosines[owners[entry]] += association * associations[entry];
                    likelihoods[owners[entry]] += part * expectations[entry];
                }
            }
        }
        return new Fits(cosines, likelihoods);
    }
}
