package org.bieming.builder.mine.propose;

import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import java.util.Set;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.SuffixIndex;
import org.bieming.builder.corpus.SuffixIndex.Range;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.form.FoldedSpelling;
import org.bieming.builder.mine.form.Syllable;

/**
 * Walks the index for the strings that a spelling becomes when its pieces are dropped, swapped for ones that sound or
 * look alike, or joined by a stranger. The walk ends wherever the text has no such string, so it stays small.
 */
final class VariantWalk {
    private static final int MIN_COUNT = 3;
    private static final int MAX_PIECES = 12;

    /** A variant may swap any number of pieces if it drops none between them, and otherwise this many. */
    private static final int MAX_SWAPS_WITH_GAPS = 2;

    private final PreparedCrawl crawl;
    private final SuffixIndex index;
    private final List<FoldedSpelling> pieces;
    private final List<IntSet> standIns;
    private final Set<String> found;

    /** How a string was reached. {@code next} is the first piece that it has not used or passed over. */
    private record Path(Range range, int next, int kept, int swapped, boolean hasGap, boolean hasStranger) {}

    /** Adds the keys of the variants to {@code found}. */
    static void collect(PreparedCrawl crawl, Misspellings misspellings, FoldedSpelling spelling, Set<String> found) {
        VariantWalk walk = new VariantWalk(crawl, misspellings, spelling, found);
        walk.extend(new Path(walk.index.all(), 0, 0, 0, false, false));
    }

    private VariantWalk(PreparedCrawl crawl, Misspellings misspellings, FoldedSpelling spelling, Set<String> found) {
        this.crawl = crawl;
        this.found = found;
        index = crawl.text().index();
        pieces = spelling.pieces().stream().limit(MAX_PIECES).toList();
        standIns = pieces.stream().map(piece -> standIns(piece, misspellings)).toList();
    }

    private IntSet standIns(FoldedSpelling piece, Misspellings misspellings) {
        IntSet units = new IntLinkedOpenHashSet();
        if (piece.glyph(0).script() == Script.LETTERS) {
            misspellings.of(piece.key()).forEach(word -> units.add(unitOf(word)));
            for (int length = 1; length < piece.key().length(); length++) {
                units.add(unitOf(piece.key().substring(0, length)));
            }
        } else if (piece.size() == 1) {
            for (Syllable syllable : piece.glyph(0).readings()) {
                units.addAll(crawl.sounds().unitsLike(syllable));
                units.add(unitOf(syllable.pinyin()));
                units.add(unitOf(syllable.pinyin().substring(0, 1)));
            }
        }
        units.remove(unitOf(piece.key()));
        return units;
    }

    private int unitOf(String text) {
        return crawl.corpus().alphabet().idOf(text);
    }

    private void extend(Path path) {
        boolean begun = path.range.length() > 0;
        for (int piece = path.next; piece < pieces.size(); piece++) {
            boolean hasGap = path.hasGap || (begun && piece > path.next);
            Range same = index.narrow(path.range, unitOf(pieces.get(piece).key()));
            if (!hasGap || path.swapped <= MAX_SWAPS_WITH_GAPS) {
                visit(new Path(same, piece + 1, path.kept + 1, path.swapped, hasGap, path.hasStranger));
            }
            if ((hasGap && path.swapped >= MAX_SWAPS_WITH_GAPS) || (path.hasStranger && path.swapped > 0)) {
                continue;
            }
            for (int unit : standIns.get(piece)) {
                Range alike = index.narrow(path.range, unit);
                visit(new Path(alike, piece + 1, path.kept, path.swapped + 1, hasGap, path.hasStranger));
            }
        }
        if (path.kept > 0 && path.swapped == 0 && !path.hasStranger && path.next < pieces.size()) {
            for (Range stranger : index.continuations(path.range, MIN_COUNT)) {
                extend(new Path(stranger, path.next, path.kept, 0, path.hasGap, true));
            }
        }
    }

    private void visit(Path path) {
        if (path.range.count() < MIN_COUNT) {
            return;
        }
        String key = crawl.corpus().key(index.span(path.range, path.range.from()));
        if (path.kept + path.swapped > 1 || key.length() > 1 || pieces.size() == 1) {
            found.add(key);
        }
        extend(path);
    }
}
