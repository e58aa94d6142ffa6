package org.bieming.lexicon;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.bieming.text.TermKey;
import org.bieming.text.Units;

/** Finds the terms of a lexicon in text, as sequences of units, however a segmenter would cut it. */
public final class Matcher {
    /**
     * A term in the text, with the offsets of its first and last unit.
     *
     * @param length that of the text's key
     * @param exact false if the text has a space or punctuation where the term has none, as "可口 可樂" has
     */
    public record Match(int start, int end, int length, Entry entry, boolean exact) {
        /** By their starts, and then by their ends. */
        public static final Comparator<Match> IN_ORDER =
                (one, other) -> one.start != other.start ? one.start - other.start : one.end - other.end;
    }

    private Matcher() {}

    /** Every term in the text, overlapping ones included, in the order of their starts and then of their ends. */
    public static List<Match> all(Lexicon lexicon, String text) {
        Spelling whole = Spelling.of(text);
        int length = whole.key().length();
        int[] starts = new int[length + 1];
        int[] ends = new int[length + 1];
        int at = 0;
        for (Units units = new Units().reset(text); units.next(); ) {
            at += whole.key().charAt(at) == TermKey.POINT ? 1 : 0;
            starts[at] = units.start();
            at += units.length();
            ends[at] = units.end();
        }
        List<Match> matches = new ArrayList<>();
        for (int edge = whole.edges().nextSetBit(0);
                edge >= 0;
                edge = whole.edges().nextSetBit(edge + 1)) {
            int from = edge;
            lexicon.keys().prefixes(whole.key(), from, (term, to) -> {
                if (whole.edges().get(to)) {
                    Entry entry = new Entry(lexicon, term);
                    boolean exact = !hasJoint(whole, from, to) || fits(text.substring(starts[from], ends[to]), entry);
                    matches.add(new Match(starts[from], ends[to], to - from, entry, exact));
                }
            });
        }
        return matches;
    }

    /** Of matches that overlap, keeps the one with the longer term, or else the earlier one. The result is in order. */
    public static List<Match> longest(List<Match> matches) {
        if (matches.size() < 2) {
            return matches;
        }
        List<Match> kept = new ArrayList<>();
        BitSet taken = new BitSet();
        matches.stream()
                .sorted(Comparator.comparingInt(match -> -match.length()))
                .forEachOrdered(match -> {
                    if (taken.get(match.start(), match.end()).isEmpty()) {
                        taken.set(match.start(), match.end());
                        kept.add(match);
                    }
                });
        kept.sort(Comparator.comparingInt(Match::start));
        return kept;
    }

    private static boolean hasJoint(Spelling spelling, int from, int to) {
        return spelling.splits().previousSetBit(to - 1) > from
                || spelling.breaks().previousSetBit(to - 1) > from;
    }

    private static boolean fits(String written, Entry entry) {
        Spelling spelling = Spelling.of(written);
        return entry.spellings().stream().map(Spelling::of).anyMatch(spelling::fits);
    }
}
