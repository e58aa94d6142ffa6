package org.bieming.builder.mine.form;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.bieming.builder.corpus.Alphabet;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.text.TermKey;
import org.bieming.text.Units;
import org.jspecify.annotations.Nullable;

/** A spelling taken apart into the characters of its {@link TermKey}. */
public final class FoldedSpelling {
    /**
     * One character.
     *
     * @param startsPiece whether it begins a unit, or a capitalised part of one, as the S of PlayStation does
     * @param sounds a bit for each blurred reading, so that two characters with no bit in common sound unlike
     */
    public record Glyph(int codePoint, Script script, boolean startsPiece, List<Syllable> readings, long sounds) {
        static Glyph of(int codePoint, Script script, boolean startsPiece) {
            List<Syllable> readings = Syllable.of(codePoint);
            long sounds = 0;
            for (Syllable reading : readings) {
                sounds |= 1L << HashCommon.mix(reading.blurred().hashCode());
            }
            return new Glyph(codePoint, script, startsPiece, readings, sounds);
        }

        /** Roughly how many syllables it is worth. */
        public double weight() {
            return switch (script) {
                case LETTERS -> 1 / 3.0;
                case DIGITS -> 1 / 2.0;
                default -> 1;
            };
        }
    }

    private final String key;
    private final Glyph[] glyphs;
    private final double weight;

    /** Worked out when first asked for. Threads that race to do so get equal, immutable values. */
    private @Nullable String romanised;

    private @Nullable String spoken;
    private @Nullable String initials;
    private @Nullable List<FoldedSpelling> pieces;

    private FoldedSpelling(String key, Glyph[] glyphs) {
        this.key = key;
        this.glyphs = glyphs;
        double sum = 0;
        for (Glyph glyph : glyphs) {
            sum += glyph.weight();
        }
        weight = sum;
    }

    public static FoldedSpelling of(String written) {
        List<Glyph> glyphs = new ArrayList<>();
        StringBuilder key = new StringBuilder();
        Units units = new Units().reset(written);
        while (units.next()) {
            int previousEnd = key.length();
            if (TermKey.append(units, key) > previousEnd) {
                glyphs.add(Glyph.of(TermKey.POINT, Script.DIGITS, false));
            }
            String text = units.text();
            for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
                int at = units.start() + i;
                boolean startsPiece = i == 0
                        || (i > 1
                                && at < units.end()
                                && Character.isUpperCase(written.charAt(at))
                                && Character.isLowerCase(written.charAt(at - 1)));
                glyphs.add(Glyph.of(text.codePointAt(i), Alphabet.scriptOf(units.kind()), startsPiece));
            }
        }
        return new FoldedSpelling(key.toString(), glyphs.toArray(Glyph[]::new));
    }

    public String key() {
        return key;
    }

    public int size() {
        return glyphs.length;
    }

    public Glyph glyph(int index) {
        return glyphs[index];
    }

    public int count(Script script) {
        int count = 0;
        for (Glyph glyph : glyphs) {
            count += glyph.script == script ? 1 : 0;
        }
        return count;
    }

    /** Roughly its length in syllables. */
    public double weight() {
        return weight;
    }

    /** The characters from one index up to another. */
    public String slice(int from, int to) {
        return key.substring(key.offsetByCodePoints(0, from), key.offsetByCodePoints(0, to));
    }

    /** The same as a spelling of its own. */
    public FoldedSpelling part(int from, int to) {
        return new FoldedSpelling(slice(from, to), Arrays.copyOfRange(glyphs, from, to));
    }

    /** Each Chinese character, word and number on its own. */
    public List<FoldedSpelling> pieces() {
        if (pieces == null) {
            List<FoldedSpelling> found = new ArrayList<>();
            int from = 0;
            for (int to = 1; to <= size(); to++) {
                if (to == size() || glyph(to).startsPiece) {
                    found.add(part(from, to));
                    from = to;
                }
            }
            pieces = List.copyOf(found);
        }
        return pieces;
    }

    /** The key with its Chinese characters in pinyin. */
    public String romanised() {
        if (romanised == null) {
            StringBuilder letters = new StringBuilder();
            for (Glyph glyph : glyphs) {
                boolean read = glyph.script == Script.HAN && !glyph.readings.isEmpty();
                letters.append(read ? glyph.readings.get(0).pinyin() : Character.toString(glyph.codePoint));
            }
            romanised = letters.toString();
        }
        return romanised;
    }

    /** The same without the letters that only one of pinyin and English writes. */
    String spoken() {
        if (spoken == null) {
            spoken = Likeness.simplify(romanised());
        }
        return spoken;
    }

    /** The {@linkplain #initials(List) initials} of all its pieces. */
    public String initials() {
        if (initials == null) {
            initials = initials(pieces());
        }
        return initials;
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
