package org.bieming.builder.mine.propose;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.mine.form.Affixes;
import org.bieming.builder.mine.form.FoldedSpelling;

/** Keys that people coin from a spelling: initials, pinyin, clippings, and nicknames after a template. */
final class Coinages {
    private static final int MAX_PIECES = 10;
    private static final int MIN_CLIPPING = 3;
    private static final Set<String> PARTICLES = Set.of("of", "the", "and", "的", "之");

    private Coinages() {}

    /** Adds the keys to {@code found}, whether or not the text holds them. */
    static void collect(FoldedSpelling spelling, Misspellings misspellings, Set<String> found) {
        List<FoldedSpelling> pieces =
                spelling.pieces().stream().limit(MAX_PIECES).toList();
        for (int from = 0; from < pieces.size(); from++) {
            for (int to = from + 1; to <= pieces.size(); to++) {
                List<FoldedSpelling> run = pieces.subList(from, to);
                if (run.size() > 1 && (from == 0 || to == pieces.size())) {
                    addLetterForms(run, misspellings, found);
                }
                if (run.size() <= 2 || run.size() == pieces.size()) {
                    addNicknames(whole(run), found);
                }
            }
            addClippings(pieces.get(from), whole(pieces.subList(from + 1, pieces.size())), found);
        }
        if (pieces.size() > 1 && spelling.count(Script.LETTERS) == spelling.size()) {
            addClippings(spelling, "", found);
        }
        addNicknames(FoldedSpelling.initials(pieces), found);
        addNicknames(FoldedSpelling.initials(pieces.subList(0, 1)), found);
    }

    private static void addLetterForms(List<FoldedSpelling> run, Misspellings misspellings, Set<String> found) {
        String romanised = run.stream().map(FoldedSpelling::romanised).collect(Collectors.joining());
        found.add(romanised);
        found.addAll(misspellings.of(romanised));
        found.add(FoldedSpelling.initials(
                run.stream().filter(piece -> !PARTICLES.contains(piece.key())).toList()));
        for (int split = 0; split < run.size(); split++) {
            List<FoldedSpelling> head = run.subList(0, split);
            List<FoldedSpelling> rest = run.subList(split, run.size());
            found.add(whole(head) + FoldedSpelling.initials(rest));
            found.add(FoldedSpelling.initials(head) + whole(rest));
        }
    }

    private static void addClippings(FoldedSpelling piece, String rest, Set<String> found) {
        String word = piece.key();
        for (int length = MIN_CLIPPING; piece.glyph(0).script() == Script.LETTERS && length < word.length(); length++) {
            String start = word.substring(0, length);
            String end = word.substring(word.length() - length);
            found.addAll(List.of(start, start + rest, end, end + rest));
            for (String diminutive : Affixes.DIMINUTIVES) {
                found.add(start + diminutive);
                found.add(start + start.charAt(length - 1) + diminutive);
            }
        }
    }

    private static void addNicknames(String stem, Set<String> found) {
        Affixes.PREFIXES.forEach(prefix -> found.add(prefix + stem));
        Affixes.SUFFIXES.forEach(suffix -> found.add(stem + suffix));
        found.add(stem + stem.substring(stem.offsetByCodePoints(stem.length(), -1)));
    }

    private static String whole(List<FoldedSpelling> pieces) {
        return pieces.stream().map(FoldedSpelling::key).collect(Collectors.joining());
    }
}
