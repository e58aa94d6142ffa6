package org.bieming.product;

/** What a longer term of another product does to a name that stands inside it. */
public enum Nesting {
    /** The name is not inside the term, unit for unit. */
    NONE,
    /** The name means something else there: 百事可樂 for 可樂, 小米粥 for 小米, iPhone 14 Pro for iPhone 14. */
    SHIELD,
    /** The name goes on with letters or digits, which mean a model of it even after a nickname: 小米11, mi 11. */
    CHILD_BY_CODE,
    /** The name goes on with a Chinese word of its own: 小米手环. */
    CHILD_BY_WORD;

    public boolean isChild() {
        return this == CHILD_BY_CODE || this == CHILD_BY_WORD;
    }
}
