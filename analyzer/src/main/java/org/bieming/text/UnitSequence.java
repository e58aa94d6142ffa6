package org.bieming.text;

import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.util.ArrayUtil;
import org.jspecify.annotations.Nullable;

/** A text as the index numbers it: one position for each of its {@link Units}, and one for punctuation between two. */
public final class UnitSequence {
    /** What stands at the position of punctuation. No unit holds it. */
    public static final String BREAK = ",";

    private final String text;
    private final List<String> units = new ArrayList<>();
    private final List<Units.Separator> separators = new ArrayList<>();
    private int[] starts;
    private int[] ends;

    public UnitSequence(String text) {
        this.text = text;
        starts = new int[text.length()];
        ends = new int[text.length()];
        for (Units scanner = new Units().reset(text); scanner.next(); ) {
            if (scanner.gap() == Units.Gap.BREAK && !units.isEmpty()) {
                add(BREAK, scanner);
            }
            add(scanner.text(), scanner);
        }
    }

    /** Punctuation is given the offsets of the unit after it. */
    private void add(String unit, Units scanner) {
        starts = ArrayUtil.grow(starts, size() + 1);
        ends = ArrayUtil.grow(ends, size() + 1);
        starts[size()] = scanner.start();
        ends[size()] = scanner.end();
        units.add(unit);
        separators.add(scanner.separator());
    }

    /** The number of positions. */
    public int size() {
        return units.size();
    }

    /** The folded unit at a position, or {@link #BREAK}. */
    public String unit(int position) {
        return units.get(position);
    }

    /** What joins the digits at a position to those before, if they are parts of one number. */
    public Units.Separator separatorBefore(int position) {
        return separators.get(position);
    }

    /** Whether the positions from {@code start} up to {@code end} start inside a number, or end among its thousands. */
    public boolean cutsNumber(int start, int end) {
        return separatorBefore(start) != Units.Separator.NONE
                || (end < size() && separatorBefore(end) == Units.Separator.THOUSANDS);
    }

    /** The offset in the text at which the unit at a position starts. */
    public int startOffset(int position) {
        return starts[position];
    }

    public int endOffset(int position) {
        return ends[position];
    }

    /** The position after the last unit that ends by an offset of the text. */
    public int positionsBefore(int offset) {
        int position = 0;
        while (position < size() && ends[position] <= offset) {
            position++;
        }
        return position;
    }

    /** Whether a part starts at any position from {@code first} to {@code last}. These may lie outside the text. */
    public boolean has(UnitSequence part, int first, int last) {
        for (int at = Math.max(0, first); at <= Math.min(last, size() - part.size()); at++) {
            int agreed = 0;
            while (agreed < part.size() && unit(at + agreed).equals(part.unit(agreed))) {
                agreed++;
            }
            if (agreed == part.size()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a part stands anywhere in it. */
    public boolean has(UnitSequence part) {
        return has(part, 0, size());
    }

    /** Texts are equal if the index cannot tell them apart. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof UnitSequence that && units.equals(that.units);
    }

    @Override
    public int hashCode() {
        return units.hashCode();
    }

    /** The text as it was written. */
    @Override
    public String toString() {
        return text;
    }
}
