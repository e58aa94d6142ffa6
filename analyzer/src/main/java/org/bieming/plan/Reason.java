package org.bieming.plan;

/**
 * Why a spelling is searched. Each reason has a band of weights, so that the typed form outranks every alias, and an
 * alias every neighbour.
 */
public enum Reason {
    TYPED("typed", 1, 1),
    VARIANT("form of", 0.81f, 0.81f),
    CORRECTED("correction of", 0.8f, 0.8f),
    NAME("name of", 0.4f, 0.8f),
    ALIAS("alias of", 0.4f, 0.8f),
    MODEL("model of", 0.4f, 0.8f),
    ONE_WAY("one-way rule from", 0.4f, 0.8f),
    SAFE("safe neighbour of", 0.2f, 0.35f),
    RELATED("related to", 0.02f, 0.15f);

    private final String phrase;
    private final float least;
    private final float most;

    Reason(String phrase, float least, float most) {
        this.phrase = phrase;
        this.least = least;
        this.most = most;
    }

    /** Places a strength from 0 to 1 in the band. */
    float weight(float strength) {
        return Math.round(1000 * (least + strength * (most - least))) / 1000f;
    }

    /** The weight of a term that is reached in this way from a term of the given weight. */
    float scale(float weight) {
        return Math.max(1, Math.round(1000 * most * weight)) / 1000f;
    }

    String phrase() {
        return phrase;
    }

    public boolean isNeighbour() {
        return compareTo(SAFE) >= 0;
    }
}
