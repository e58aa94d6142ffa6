package org.bieming.builder.mine.signal;

import java.util.stream.IntStream;

/** How well one term fits each catalogue name, by one measure. What counts is less the fit than the lead. */
final class NameFits {
    private final float[] fits;
    private int leader;
    private float runnerUp;
    private final double mean;
    private final double deviation;

    NameFits(float[] fits) {
        this.fits = fits;
        double sum = 0;
        double squares = 0;
        for (int name = 0; name < fits.length; name++) {
            sum += fits[name];
            squares += fits[name] * fits[name];
            if (fits[name] > fits[leader]) {
                runnerUp = Math.max(runnerUp, fits[leader]);
                leader = name;
            } else if (name != leader) {
                runnerUp = Math.max(runnerUp, fits[name]);
            }
        }
        mean = sum / fits.length;
        deviation = Math.sqrt(Math.max(1e-8, squares / fits.length - mean * mean));
    }

    /** The name that fits best, unless none fits at all. */
    IntStream leader() {
        return fits[leader] > 0 ? IntStream.of(leader) : IntStream.empty();
    }

    double fit(int name) {
        return fits[name];
    }

    /** The lead over the best other name, or over no fit at all; negative when behind. */
    double margin(int name) {
        return fits[name] - (name == leader ? runnerUp : fits[leader]);
    }

    /** The margin as a part of the better fit, from -1 to 1. */
    double relativeMargin(int name) {
        return Math.max(-1, margin(name) / Math.max(1e-6, fits[leader]));
    }

    double standardScore(int name) {
        return (fits[name] - mean) / deviation;
    }
}
