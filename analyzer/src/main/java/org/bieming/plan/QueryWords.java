package org.bieming.plan;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.bieming.lexicon.Matcher.Match;
import org.bieming.segment.Jieba;
import org.bieming.segment.Segmenter;
import org.bieming.text.Folding;
import org.bieming.text.Units;
import org.bieming.text.Units.Gap;
import org.bieming.text.Units.Kind;
import org.jspecify.annotations.Nullable;

/** Cuts stretches of one query into words of whole units. */
final class QueryWords {
    /** Between letters or digits these join a word: 1.5L, Dr.Wu, C&amp;C. */
    private static final String JOINERS = ".'&_";

    /** 1/2 is one word, and 12/256G and 4/6/8 are lists. */
    private static final Pattern FRACTION_BAR =
            Pattern.compile("(?<=(?<![0-9/])[0-9]{1,2})[/⁄](?=[0-9]{1,2}(?![0-9/]))");

    private static final Pattern SYLLABLES =
            Pattern.compile("\\p{IsHangul}{2}|[\\p{IsKatakana}\\u3099\\u309Aー]{2}|[\\p{IsHiragana}\\u3099\\u309Aー]{2}");

    record Range(int start, int end) {}

    private final String text;
    private final char[] typed;
    private final char[] folded;
    private final Segmenter segmenter;
    private final List<Match> terms;
    private final Units units = new Units();
    private @Nullable BitSet dictionaryEdges;

    QueryWords(String text, Segmenter segmenter, List<Match> terms) {
        this.terms = terms;
        this.text = text;
        this.segmenter = segmenter;
        typed = text.toCharArray();
        folded = typed.clone();
        Folding.fold(folded, 0, folded.length);
    }

    /**
     * The segmenter's words, except that letters and digits typed together stay together (500ml, sk-ii), and so do kana
     * and hangul, which spell a word with several characters.
     */
    List<Range> cut(int from, int to) {
        if (from == to) {
            return List.of();
        }
        BitSet edges = edges(segmenter, from, to);
        if (segmenter instanceof Jieba jieba) {
            new Seams(jieba, folded, terms).addTo(edges);
        }
        List<Range> words = new ArrayList<>();
        Kind previous = Kind.CJK;
        for (units.reset(typed, from, to); units.next(); previous = units.kind()) {
            int last = words.size() - 1;
            if (last >= 0 && continues(words.get(last).end(), previous, edges)) {
                words.set(last, new Range(words.get(last).start(), units.end()));
            } else {
                words.add(new Range(units.start(), units.end()));
            }
        }
        return words;
    }

    private boolean continues(int end, Kind previous, BitSet edges) {
        if (units.start() < end || units.separator() != Units.Separator.NONE) {
            return true;
        }
        if (!previous.isAlphanumeric() || !units.kind().isAlphanumeric()) {
            return units.gap() == Gap.NONE
                    && (!edges.get(units.start())
                            || SYLLABLES
                                    .matcher(new String(folded, end - 1, 1) + units.text())
                                    .matches());
        }
        return units.gap() == Gap.BREAK
                ? units.start() == end + 1 && (JOINERS.indexOf(folded[end]) >= 0 || isFractionBar(end))
                : !Plan.hasSpace(text, end, units.start());
    }

    private boolean isFractionBar(int at) {
        return FRACTION_BAR
                .matcher(CharBuffer.wrap(folded))
                .region(at, at + 1)
                .useTransparentBounds(true)
                .matches();
    }

    /** Whether the stretch is only part of something: 菊花 in the dictionary's 菊花茶, or S23 in S23+. */
    boolean isPartOfWord(int start, int end) {
        if (start == 0 && end == folded.length) {
            return false;
        }
        if (dictionaryEdges == null) {
            dictionaryEdges =
                    edges(segmenter instanceof Jieba jieba ? jieba.withoutHmm() : segmenter, 0, folded.length);
        }
        int from = dictionaryEdges.previousSetBit(start);
        int to = dictionaryEdges.nextSetBit(start + 1);
        return (from >= 0 && to >= end && to - from > end - start && hasCjk(from, to)) || endsInSymbol(start, end);
    }

    /** A plus with more text straight after it is taken to mean "and". */
    private boolean endsInSymbol(int start, int end) {
        boolean symbol = false;
        for (units.reset(typed, start, folded.length); units.next(); ) {
            if (units.start() >= end) {
                if (units.kind() != Kind.SYMBOL) {
                    return symbol && units.gap() != Gap.NONE;
                }
                symbol = true;
            }
        }
        return symbol;
    }

    private boolean hasCjk(int from, int to) {
        for (units.reset(typed, from, to); units.next(); ) {
            if (units.kind() == Kind.CJK) {
                return true;
            }
        }
        return false;
    }

    private BitSet edges(Segmenter cutter, int from, int to) {
        BitSet edges = new BitSet();
        cutter.cut(folded, from, to, (start, end) -> {
            edges.set(start);
            edges.set(end);
        });
        return edges;
    }
}
