package org.bieming.lexicon;

/** How one term of a lexicon leads to another. The order of the constants is part of the file format. */
public enum Link {
    /** From a name to its alias. */
    ALIAS,
    /** From an alias to a name that it stands for. */
    NAME,
    /** To a term that a search also finds, with no way back. */
    ONE_WAY,
    /** To a longer term inside which this one means something else. */
    SHIELD,
    /** From a name to a different thing that looks or behaves alike. */
    RIVAL,
    /** From a brand to one of its models. */
    CHILD,
    /** From a name to a term that the user refused as its alias. */
    REJECTED,
    /** To a neighbour that passed the same test as an accepted alias. */
    SAFE,
    /** To any other neighbour. */
    RELATED,
    /** From a model's name to its brand. */
    BRAND,
    /** From a model's name to what means it after any name of its brand: 战66四代, or the 3 of Nokia 3. */
    MODEL,
    /** The way back. */
    MODEL_OF
}
