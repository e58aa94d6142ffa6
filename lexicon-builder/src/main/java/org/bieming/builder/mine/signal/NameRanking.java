package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.ints.IntSet;

/** How well one term fits each of its contenders, by one measure. What counts is less the fit than the lead. */
final class NameRanking {
    private final Contest names;
    private final float[] fits;
    private int leader;
    private float runnerUp;

    /** Each name has the fit at its place. */
    NameRanking(Contest names, float[] fits) {
        this.names = names;
        this.fits = fits;
        for (int i = 1; i < fits.length; i++) {
            runnerUp = Math.max(runnerUp, Math.min(fits[i], fits[leader]));
            leader = fits[i] > fits[leader] ? i : leader;
        }
    }

    /** Adds the name that fits best, unless none fits at all. */
    void addLeaderTo(IntSet favourites) {
        if (fits.length > 0 && fits[leader] > 0) {
            favourites.add(names.nameAt(leader));
        }
    }

    float fit(int name) {
        return fits[names.placeOf(name)];
    }

    /** The lead over the best other name, or over no fit at all; negative when behind. */
    float lead(int name) {
        return fit(name) - (name == names.nameAt(leader) ? runnerUp : fits[leader]);
    }
}
