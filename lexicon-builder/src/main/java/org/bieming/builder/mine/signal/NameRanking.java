package org.bieming.builder.mine.signal;

import java.util.Arrays;
import java.util.stream.IntStream;

/** How well one term fits each of its contenders, by one measure. What counts is less the fit than the lead. */
final class NameRanking {
    private final int[] names;
    private final float[] fits;
    private int leader;
    private float runnerUp;

    /** The names are in order, and each has the fit at its place. */
    NameRanking(int[] names, float[] fits) {
        this.names = names;
        this.fits = fits;
        for (int i = 1; i < fits.length; i++) {
            runnerUp = Math.max(runnerUp, Math.min(fits[i], fits[leader]));
            leader = fits[i] > fits[leader] ? i : leader;
        }
    }

    /** The name that fits best, unless none fits at all. */
    IntStream leader() {
        return fits.length > 0 && fits[leader] > 0 ? IntStream.of(names[leader]) : IntStream.empty();
    }

    float fit(int name) {
        return fits[Arrays.binarySearch(names, name)];
    }

    /** The lead over the best other name, or over no fit at all; negative when behind. */
    float lead(int name) {
        return fit(name) - (name == names[leader] ? runnerUp : fits[leader]);
    }
}
