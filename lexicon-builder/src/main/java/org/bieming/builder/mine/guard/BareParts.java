package org.bieming.builder.mine.guard;

import java.util.List;
import java.util.stream.Stream;
import org.bieming.product.Kinship;
import org.bieming.product.NameReading;
import org.bieming.text.UnitSequence;

/**
 * The two digits or two letters that start or end a name: 11 in iPhone 11, OK in OK超商. Reviewers often write just
 * that, but so much else is written so that no pair's score can speak for them.
 */
public final class BareParts {
    private BareParts() {}

    /** As the name spells them. */
    public static List<String> of(String name) {
        UnitSequence units = new UnitSequence(name);
        return Stream.of(0, units.size() - 1)
                .filter(position -> units.size() > 1 && units.unit(position).matches("\\d\\d|[a-z]{2}"))
                .map(position -> name.substring(units.startOffset(position), units.endOffset(position)))
                .filter(part -> NameReading.of(name).kinshipOf(part) != Kinship.FAMILY)
                .distinct()
                .toList();
    }
}
