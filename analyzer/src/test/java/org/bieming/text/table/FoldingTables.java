package org.bieming.text.table;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.Transliterator;
import com.ibm.icu.text.UnicodeSet;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Generates {@code folding.txt} and {@code compatibility.txt}. A character's plain form is its NFKC_Casefold, with Latin
 * letters in ASCII and Han characters by {@link HanClasses}. Where that is one character of the same UTF-16 length it
 * goes into the first table, and otherwise into the second.
 */
final class FoldingTables {
    private static final Normalizer2 CASEFOLD = Normalizer2.getNFKCCasefoldInstance();
    private static final Transliterator ASCII = Transliterator.getInstance("Latin-ASCII");
    private static final UnicodeSet ASSIGNED = new UnicodeSet("[[:Assigned:]-[:Co:]-[:Cs:]-[:DI:]]").freeze();
    private static final UnicodeSet LATIN = new UnicodeSet("[[:Latin:]&[:L:]-[:ASCII:]]").freeze();
    private static final UnicodeSet ALPHANUMERIC = new UnicodeSet("[[:L:][:M:][:N:]]").freeze();
    private static final UnicodeSet HALF_WIDTH_HANGUL = new UnicodeSet("[[:Hangul:]&[:dt=Narrow:]]").freeze();
    private static final UnicodeSet COMPOSING = new UnicodeSet("[[:NFC_QC=Maybe:]\\uFF9E\\uFF9F]").freeze();

    /** Signs that are no part of a word, Korean letters typed alone, and two vowels that Thai and Lao never write apart. */
    private static final UnicodeSet KEPT = new UnicodeSet("[™℠🅪🅫🅬\\u3131-\\u318E\\u0E33\\u0EB3]").freeze();

    /** Punctuation that keyboards give in place of other punctuation, which Unicode does not call the same. */
    private static final Map<String, String> TYPED_FOR = Map.of("‘", "'", "’", "'", "‐", "-", "−", "-");

    private final HanClasses han = new HanClasses();
    private final Map<Integer, Integer> folded = new TreeMap<>();
    private final Map<Integer, String> compatible = new TreeMap<>();

    FoldingTables() {
        for (String character : ASSIGNED) {
            int c = character.codePointAt(0);
            String plain = plain(character);
            if (plain.length() != character.length() || plain.codePointCount(0, plain.length()) > 1) {
                if (ALPHANUMERIC.containsSome(plain) && !plain.startsWith(" ")) {
                    compatible.put(c, plain);
                }
            } else if (!plain.equals(character)) {
                folded.put(c, plain.codePointAt(0));
            }
            if (UCharacter.getType(c) == UCharacter.OTHER_NUMBER && plain.matches(".*[0-9].*")) {
                folded.remove(c);
                compatible.put(c, " " + plain + " ");
            }
        }
        COMPOSING.forEach(mark -> compatible.putIfAbsent(mark.codePointAt(0), ""));
    }

    private String plain(String character) {
        if (KEPT.contains(character)) {
            return character;
        }
        if (HALF_WIDTH_HANGUL.contains(character)) {
            return Normalizer2.getNFKCInstance().getRawDecomposition(character.codePointAt(0));
        }
        String lower = UCharacter.toLowerCase(Locale.ROOT, CASEFOLD.normalize(character));
        return (LATIN.containsSome(lower + character) ? UCharacter.foldCase(ASCII.transliterate(lower), true) : lower)
                .codePoints()
                .mapToObj(Character::toString)
                .map(part -> TYPED_FOR.getOrDefault(part, han.representative(part)))
                .collect(Collectors.joining());
    }

    int fold(int codePoint) {
        return folded.getOrDefault(codePoint, codePoint);
    }

    /** A class a line, with its representative first. */
    String folding() {
        Map<Integer, StringBuilder> classes = new TreeMap<>();
        folded.forEach((member, first) -> classes.computeIfAbsent(first, c -> new StringBuilder().appendCodePoint(c))
                .appendCodePoint(member));
        return String.join("\n", classes.values()) + "\n";
    }

    /** A character a line, and after it what it is read as, with _ for a space; nothing after a mark that composes. */
    String compatibility() {
        StringBuilder table = new StringBuilder();
        compatible.forEach((c, plain) ->
                table.appendCodePoint(c).append(plain.replace(' ', '_')).append('\n'));
        return table.toString();
    }
}
