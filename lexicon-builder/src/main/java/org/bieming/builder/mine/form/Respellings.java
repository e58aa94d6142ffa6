package org.bieming.builder.mine.form;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import org.bieming.text.Numerals;
import org.bieming.text.Units;

/** A spelling with its numbers in other notations: 魂3, 魂三 and 魂III. */
public final class Respellings {
    private Respellings() {}

    /** The spelling itself comes first. */
    public static List<FoldedSpelling> of(String written) {
        Set<String> spellings = new LinkedHashSet<>(List.of(written));
        spellings.add(rewrite(written, Integer::toString));
        spellings.add(rewrite(written, Numerals::chinese));
        spellings.add(rewrite(written, Numerals::roman));
        return spellings.stream().map(FoldedSpelling::of).toList();
    }

    private static String rewrite(String written, IntFunction<String> notation) {
        StringBuilder rewritten = new StringBuilder();
        int copied = 0;
        for (Units units = new Units().reset(written); units.next(); ) {
            OptionalInt number = units.kind() == Units.Kind.DIGITS
                    ? Numerals.parseDigits(units.text())
                    : Numerals.parse(units.text());
            if (number.isPresent() && number.getAsInt() > 0) {
                String numeral = notation.apply(number.getAsInt());
                // 三星 is never III星.
                if (units.start() >= copied
                        && !numeral.equals(units.text())
                        && !(units.kind() == Units.Kind.CJK && numeral.equals(Numerals.roman(number.getAsInt())))) {
                    rewritten
                            .append(written, copied, units.start())
                            .append(' ')
                            .append(numeral)
                            .append(' ');
                    copied = units.end();
                }
            }
        }
        return rewritten.append(written, copied, written.length()).toString();
    }
}
