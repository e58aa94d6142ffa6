package org.bieming.product;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bieming.text.Units;
import org.bieming.text.Units.Kind;

/** What a longer term is to a term of another product inside it, judged by form alone. */
public enum Containment {
    /** The shorter term is not inside the longer one, unit for unit. */
    NONE,
    /** The shorter term means something else there: 百事可樂 for 可樂, 小米粥 for 小米, iPhone 14 Pro for iPhone 14. */
    SHIELD,
    /** The longer term is a model of the shorter, a brand: 小米11 and 小米手环 for 小米. */
    CHILD;

    /** Letters that end a name are a model's code, not a word, up to this many: iPhone XS, Model S. */
    private static final int MAX_CODE_LETTERS = 2;

    private record Unit(String text, Kind kind) {}

    /**
     * A child starts with a brand, and goes on with a model's code or a word of its own. Anything put in front makes
     * another thing, and so does a single character behind, or anything behind what is already a model.
     */
    public static Containment of(CharSequence outer, CharSequence inner) {
        List<Unit> whole = units(outer);
        List<Unit> part = units(inner);
        int at = part.isEmpty() || part.size() == whole.size() ? -1 : Collections.indexOfSubList(whole, part);
        if (at < 0) {
            return NONE;
        }
        if (at > 0 || isModel(part)) {
            return SHIELD;
        }
        Kind next = whole.get(part.size()).kind();
        boolean coded = next == Kind.LETTERS || next == Kind.DIGITS;
        return coded || (next == Kind.CJK && whole.size() - part.size() > 1) ? CHILD : SHIELD;
    }

    /** Whether the longer term goes on with letters or digits, which even after a nickname mean a model: mi 11. */
    public static boolean continuesWithCode(CharSequence outer, CharSequence inner) {
        return of(outer, inner) == CHILD
                && units(outer).get(units(inner).size()).kind() != Kind.CJK;
    }

    private static boolean isModel(List<Unit> units) {
        Unit last = units.get(units.size() - 1);
        boolean endsInCode =
                units.size() > 1 && last.kind() == Kind.LETTERS && last.text().length() <= MAX_CODE_LETTERS;
        return endsInCode || units.stream().anyMatch(unit -> unit.kind() == Kind.DIGITS || unit.kind() == Kind.SYMBOL);
    }

    private static List<Unit> units(CharSequence text) {
        List<Unit> found = new ArrayList<>();
        for (Units units = new Units().reset(text); units.next(); ) {
            found.add(new Unit(units.text(), units.kind()));
        }
        return found;
    }
}
