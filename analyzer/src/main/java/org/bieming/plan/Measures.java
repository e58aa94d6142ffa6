package org.bieming.plan;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bieming.text.Folding;
import org.bieming.text.Numerals;

/** Writes the unit of measure after a number in its other ways: 72 inch and 72 in., 5L and 5升. */
final class Measures {
    /** Not g and m, since 5G and 3M are seldom amounts. */
    private static final List<List<String>> UNITS = Stream.of(
                    "inch inches in 英寸 吋",
                    "foot feet ft 英尺",
                    "yard yards yd",
                    "meter meters metre metres",
                    "centimeter centimeters cm 厘米 公分",
                    "millimeter millimeters mm 毫米",
                    "gallon gallons gal",
                    "quart quarts qt",
                    "liter liters litre litres l 升 公升",
                    "milliliter milliliters ml 毫升",
                    "ounce ounces oz",
                    "pound pounds lb lbs",
                    "kilogram kilograms kg 千克 公斤",
                    "volt volts v",
                    "watt watts w",
                    "mah 毫安",
                    "horsepower hp",
                    "pack pk",
                    "piece pieces pc pcs")
            .map(line -> List.of(line.split(" ")))
            .toList();

    private static final Pattern AMOUNT = Pattern.compile("([0-9][0-9.,/-]*)[ -]?(\\p{L}+)");

    private Measures() {}

    /** The other ways, folded, if the spelling is a number and a unit. */
    static Set<String> of(String spelling) {
        Set<String> written = new LinkedHashSet<>();
        Matcher amount = Numerals.hasDigit(spelling) ? AMOUNT.matcher(Folding.fold(spelling)) : null;
        if (amount != null && amount.matches()) {
            String typed = amount.group(2);
            for (List<String> ways : UNITS) {
                if (ways.contains(typed)) {
                    ways.stream()
                            .filter(unit -> !unit.equals(typed))
                            .forEach(unit -> written.add(amount.group(1) + " " + unit));
                }
            }
        }
        return written;
    }
}
