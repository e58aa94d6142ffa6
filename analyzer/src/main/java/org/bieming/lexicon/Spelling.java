package org.bieming.lexicon;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bieming.text.English;
import org.bieming.text.Folding;
import org.bieming.text.Numerals;
import org.bieming.text.TermKey;
import org.bieming.text.Units;
import org.bieming.text.Units.Gap;
import org.bieming.text.Units.Kind;
import org.bieming.text.Units.Separator;

/**
 * One way to write a term, taken apart. Offsets in the three sets are into the key.
 *
 * @param key its {@link TermKey}
 * @param edges where units start and end, except inside a number: 1.5L does not hold 5L
 * @param splits where a space or a mark parts two runs of letters, or of digits
 * @param breaks where punctuation stands
 */
public record Spelling(String key, BitSet edges, BitSet splits, BitSet breaks) {
    /** With more joints than this, only the forms with all of them and with none are searched. */
    private static final int MAX_FREE_JOINTS = 3;

    private static final Pattern LONG_NUMBER = Pattern.compile("(?<![0-9.])[1-9][0-9]{3,14}(?![0-9])");
    private static final Pattern THOUSANDS = Pattern.compile("(?<=.)(?=(...)+$)");

    public static Spelling of(CharSequence text) {
        StringBuilder key = new StringBuilder(text.length());
        BitSet edges = new BitSet();
        BitSet splits = new BitSet(0);
        BitSet breaks = new BitSet(0);
        for (Units units = new Units().reset(text); units.next(); ) {
            int previousEnd = key.length();
            int start = TermKey.append(units, key);
            if (start > 0 && start == previousEnd && units.separator() == Separator.NONE) {
                breaks.set(start, units.gap() == Gap.BREAK);
                splits.set(
                        start, units.continuesKind() && (units.kind() == Kind.LETTERS || units.kind() == Kind.DIGITS));
            }
            edges.set(start, units.separator() == Separator.NONE);
            edges.set(key.length());
        }
        return new Spelling(key.toString(), edges, splits, breaks);
    }

    /** The {@link #forms()} of a text. One plain word or two are not taken apart first. */
    public static List<String> formsOf(String text) {
        if (TermKey.isPlain(text)) {
            return List.of(Folding.fold(text));
        }
        int space = text.indexOf(' ');
        if (space > 0
                && text.length() <= Units.MAX_RUN
                && English.isLetters(text.substring(0, space))
                && English.isLetters(text.substring(space + 1))) {
            return List.of(text, text.replace(" ", ""));
        }
        return of(text).forms();
    }

    /** Whether text written so has no joint that the other spelling lacks. */
    boolean fits(Spelling other) {
        return within(splits, other.splits) && within(breaks, other.breaks);
    }

    private static boolean within(BitSet some, BitSet all) {
        return some.stream().allMatch(all::get);
    }

    /**
     * The folded texts that this spelling matches, each a different sequence of units: every joint may be left out. So
     * "C&amp;C" gives {@code c,c}, {@code c c} and {@code cc}. The first keeps all joints. A long number comes with its
     * thousands separated too.
     */
    public List<String> forms() {
        List<String> forms = joinings();
        if (!Numerals.hasDigit(key)) {
            return forms;
        }
        String grouped = LONG_NUMBER
                .matcher(forms.get(0))
                .replaceAll(number -> THOUSANDS.matcher(number.group()).replaceAll(","));
        return grouped.equals(forms.get(0))
                ? forms
                : Stream.concat(forms.stream(), Stream.of(grouped)).toList();
    }

    private List<String> joinings() {
        if (splits.isEmpty() && breaks.isEmpty()) {
            return List.of(key);
        }
        BitSet joints = (BitSet) splits.clone();
        joints.or(breaks);
        boolean free = joints.cardinality() <= MAX_FREE_JOINTS;
        List<String> forms = List.of("");
        int from = 0;
        for (int at : joints.stream().toArray()) {
            List<String> marks = !breaks.get(at)
                    ? List.of(" ", "")
                    : free && splits.get(at) ? List.of(",", " ", "") : List.of(",", "");
            List<String> longer = new ArrayList<>();
            for (String form : forms) {
                for (String mark : free ? marks : marks.subList(0, 1)) {
                    longer.add(form + key.substring(from, at) + mark);
                }
            }
            forms = longer;
            from = at;
        }
        String tail = key.substring(from);
        List<String> whole = forms.stream().map(form -> form + tail).toList();
        return free ? whole : List.of(whole.get(0), key);
    }
}
