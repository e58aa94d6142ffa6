package org.bieming.builder.mine.signal;

import java.util.stream.IntStream;

/** How well one term fits each name, by one measure. What counts is less the fit than the lead. */
final class NameRanking {
    private final float[] fits;
    private int leader;
    private float runnerUp;

    NameRanking(float[] fits) {
        this.fits = fits;
        for (int name = 1; name < fits.length; name++) {
            runnerUp = Math.max(runnerUp, Math.min(fits[name], fits[leader]));
            leader = fits[name] > fits[leader] ? name : leader;
        }
    }

    /** The name that fits best, unless none fits at all. */
    IntStream leader() {
        return fits.length > 0 && fits[leader] > 0 ? IntStream.of(leader) : IntStream.empty();
    }

    float fit(int name) {
        return fits[name];
    }

    /** The lead over the best other name, or over no fit at all; negative when behind. */
    float lead(int name) {
        return fits[name] - (name == leader ? runnerUp : fits[leader]);
    }
}
