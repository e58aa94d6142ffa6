package org.bieming.builder.mine.baseline;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.bieming.text.TermKey;

/** The paper's test of form: shared characters, squared, over the product of the two lengths. */
final class Overlap {
    private Overlap() {}

    static double of(String name, String term) {
        IntArrayList unmatched = IntArrayList.toList(TermKey.of(name).codePoints());
        int[] characters = TermKey.of(term).codePoints().toArray();
        double lengths = (double) unmatched.size() * characters.length;
        int shared = 0;
        for (int character : characters) {
            shared += unmatched.rem(character) ? 1 : 0;
        }
        return shared == 0 ? 0 : shared * shared / lengths;
    }
}
