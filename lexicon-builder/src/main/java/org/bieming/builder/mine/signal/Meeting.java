package org.bieming.builder.mine.signal;

/** How a mention of a name stands to a mention of a term. Several may hold at once. */
enum Meeting {
    DOCUMENT,
    /** In the title, or in the product column. */
    TITLE,
    NEARBY,
    NEARBY_REPLY,
    PARAGRAPH,
    SENTENCE,
    ADJACENT,
    CONTRASTED,
    NAMED;

    int bit() {
        return 1 << ordinal();
    }
}
