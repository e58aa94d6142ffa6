package org.bieming.builder.mine.guard;

/** What is measured of one use of a term. None depends on the words of a domain. */
public enum UseSignal {
    /** How typical the passage is of those around the name. */
    TOPIC,
    /** How much more it is like some of the name's passages than like the term's other ones. */
    CONTRAST,
    /** Whether a name like the catalogue's belongs between these words. */
    SLOT,
    /** How much more often the name than the term has these units on either side. */
    ADJACENT,
    /** How many of its two ends are those of a word. */
    WHOLE
}
