package org.bieming.builder.mine.form;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.bieming.builder.corpus.Alphabet;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.text.TermKey;
import org.bieming.text.Units;

/** A spelling taken apart into the characters of its {@link TermKey}. */
public record FoldedSpelling(String key, List<Glyph> glyphs) {
    /**
     * One character.
     *
     * @param startsPiece whether it begins a unit, or a capitalised part of one, as the S of PlayStation does
     */
    public record Glyph(int codePoint, Script script, boolean startsPiece, List<Syllable> readings) {
        /** Roughly how many syllables it is worth. */
        public double weight() {
            return switch (script) {
                case LETTERS -> 1 / 3.0;
                case DIGITS -> 1 / 2.0;
                default -> 1;
            };
        }
    }

    public static FoldedSpelling of(String written) {
        List<Glyph> glyphs = new ArrayList<>();
        StringBuilder key = new StringBuilder();
        Units units = new Units().reset(written);
        while (units.next()) {
            int previousEnd = key.length();
            if (TermKey.append(units, key) > previousEnd) {
                glyphs.add(new Glyph(TermKey.POINT, Script.DIGITS, false, List.of()));
            }
            String text = units.text();
            for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
                int at = units.start() + i;
                boolean startsPiece = i == 0
                        || (i > 1
                                && at < units.end()
                                && Character.isUpperCase(written.charAt(at))
                                && Character.isLowerCase(written.charAt(at - 1)));
                int codePoint = text.codePointAt(i);
                glyphs.add(new Glyph(codePoint, Alphabet.scriptOf(units.kind()), startsPiece, Syllable.of(codePoint)));
            }
        }
        return new FoldedSpelling(key.toString(), List.copyOf(glyphs));
    }

    public int size() {
        return glyphs.size();
    }

    public Glyph glyph(int index) {
        return glyphs.get(index);
    }

    public int count(Script script) {
        return (int) glyphs.stream().filter(glyph -> glyph.script == script).count();
    }

    /** Roughly its length in syllables. */
    public double weight() {
        return glyphs.stream().mapToDouble(Glyph::weight).sum();
    }

    /** The characters from one index up to another. */
    public String slice(int from, int to) {
        return key.substring(key.offsetByCodePoints(0, from), key.offsetByCodePoints(0, to));
    }

    /** Each Chinese character, word and number on its own. */
    public List<FoldedSpelling> pieces() {
        List<FoldedSpelling> pieces = new ArrayList<>();
        int from = 0;
        for (int to = 1; to <= size(); to++) {
            if (to == size() || glyph(to).startsPiece) {
                pieces.add(new FoldedSpelling(slice(from, to), glyphs.subList(from, to)));
                from = to;
            }
        }
        return pieces;
    }

    /** The key with its Chinese characters in pinyin. */
    public String romanised() {
        return glyphs.stream()
                .map(glyph -> glyph.script == Script.HAN && !glyph.readings.isEmpty()
                        ? glyph.readings.get(0).pinyin()
                        : Character.toString(glyph.codePoint))
                .collect(Collectors.joining());
    }

    /** The first letter of each word or of its pinyin, with numbers and symbols kept whole. */
    public static String initials(List<FoldedSpelling> pieces) {
        return pieces.stream()
                .map(piece -> switch (piece.glyph(0).script()) {
                    case HAN, LETTERS -> Character.toString(piece.romanised().codePointAt(0));
                    default -> piece.key();
                })
                .collect(Collectors.joining());
    }
}
