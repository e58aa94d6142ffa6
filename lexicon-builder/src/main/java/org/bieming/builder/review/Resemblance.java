package org.bieming.builder.review;

/**
 * How a pending term can resemble one that was judged for the same name. The weights are log odds, rounded from a
 * logistic regression on simulated reviews.
 */
enum Resemblance {
    /** A homophone or a typo: 笛子 for 迪子. */
    SOUNDS_ALIKE(1.5, -1.5),
    /** A shortening: 堂主 for 胡堂主. */
    PART_OF_IT(0.5, -1),
    /** A longer phrase, which is seldom a name of its own: 法环dlc for 法环. */
    HOLDS_IT(0, -1),
    /** Has a character that the name lacks, as 菊厂 has with 菊花. */
    SHARES_A_CHARACTER(1.5, -1.5),
    /** Among the other's nearest words in embedding space. */
    USED_ALIKE(2, -1);

    private final double ofAccepted;
    private final double ofRejected;

    Resemblance(double ofAccepted, double ofRejected) {
        this.ofAccepted = ofAccepted;
        this.ofRejected = ofRejected;
    }

    double weight(boolean accepted) {
        return accepted ? ofAccepted : ofRejected;
    }
}
