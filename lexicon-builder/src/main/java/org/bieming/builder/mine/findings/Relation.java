package org.bieming.builder.mine.findings;

/** Ties a name to a term that is not its alias. */
public record Relation(String name, String term, Kind kind) {
    /** How the term stands to the name. */
    public enum Kind {
        /** A different thing that looks or behaves alike: 百事可樂 for 可口可樂. */
        RIVAL,
        /** A longer string inside which the name, or a candidate of it, means something else: 小米粥 for 小米. */
        SHIELD,
        /** A model of the brand, which a search for the brand finds: 小米11 for 小米. */
        CHILD
    }
}
