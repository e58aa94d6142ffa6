package org.bieming.lexicon;

/**
 * The links between the terms of a lexicon, in flat arrays.
 *
 * @param starts where each term's links start, and then where the last term's end
 * @param targets for each link, the term that it leads to, above {@link #KIND_BITS} bits that hold its {@link Link}
 * @param weights for each link, in thousandths
 */
record Links(int[] starts, int[] targets, short[] weights) {
    static final int KIND_BITS = 4;
    static final float FULL_WEIGHT = 1000;

    static int pack(int target, Link kind) {
        return target << KIND_BITS | kind.ordinal();
    }

    int target(int link) {
        return targets[link] >>> KIND_BITS;
    }

    int kind(int link) {
        return targets[link] & ((1 << KIND_BITS) - 1);
    }

    short[] kindsByTerm() {
        short[] kinds = new short[starts.length - 1];
        for (int term = 0; term < kinds.length; term++) {
            for (int link = starts[term]; link < starts[term + 1]; link++) {
                kinds[term] |= (short) (1 << kind(link));
            }
        }
        return kinds;
    }

    float weight(int link) {
        return weights[link] / FULL_WEIGHT;
    }
}
