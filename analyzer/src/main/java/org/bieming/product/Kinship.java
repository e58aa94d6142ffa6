package org.bieming.product;

/** What a term is to a name, as far as their form shows. */
public enum Kinship {
    /** The name itself, perhaps in another notation: 7-11 for 7-ELEVEN, 小米十二 for 小米12, S23 Plus for S23+. */
    SAME,
    /** Nothing in its form speaks against it: FF16 for 最终幻想16, 14pm for iPhone 14 Pro Max, 金拱门 for 麦当劳. */
    POSSIBLE,
    /** Another model: iPhone 15 or iPhone 14 Pro for iPhone 14, FX35 for EX35, Galaxy 8 for Galaxy Note 8. */
    SIBLING,
    /** What the name is a model of: iPhone for iPhone 14. */
    FAMILY,
    /** A model of the name: 小米11 for 小米. */
    CHILD;

    /** Whether the two name different things, however alike they are used. */
    public boolean conflicts() {
        return this == SIBLING || this == FAMILY || this == CHILD;
    }
}
