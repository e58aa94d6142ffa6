package org.bieming.analysis;

/**
 * The tokens that say a run of digits is only part of a number. They only ever rule a match out, so a search reads an
 * index that lacks them too.
 */
public enum NumberMark {
    /** The 5 of 1.5. */
    FRACTION(".", ""),
    /** The 299 of 1,299. */
    AFTER_THOUSANDS(",", ""),
    /** The 1 of 1,299. */
    BEFORE_THOUSANDS("", ",_");

    private final String before;
    private final String after;

    NumberMark(String before, String after) {
        this.before = before;
        this.after = after;
    }

    /** The token for these digits. */
    public String on(String digits) {
        return before + digits + after;
    }
}
