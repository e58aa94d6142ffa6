package org.bieming.builder.mine.propose;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.form.FoldedSpelling;

/** Proposes the most name-like words that keep just one character or number of the anchor: 三丧 for 三星, 肥肥14. */
final class SharedUnitProposer implements Proposer {
    private static final int PER_PIECE = 10;

    private final PreparedCrawl crawl;
    private final TermFilter filter;
    private final Map<String, IntList> wordsByPiece = new HashMap<>();

    /** The most name-like of {@code words} come first. */
    SharedUnitProposer(PreparedCrawl crawl, TermFilter filter, int[] words) {
        this.crawl = crawl;
        this.filter = filter;
        for (int word : words) {
            piecesOf(FoldedSpelling.of(crawl.words().key(word))).forEach(piece -> wordsByPiece
                    .computeIfAbsent(piece, key -> new IntArrayList())
                    .add(word));
        }
    }

    @Override
    public List<Term> propose(Anchor anchor) {
        List<Term> terms = new ArrayList<>();
        for (String piece : piecesOf(anchor.spelling()).toList()) {
            Stream<String> kin =
                    wordsByPiece.getOrDefault(piece, IntList.of()).intStream().mapToObj(crawl.words()::key);
            terms.addAll(filter.firstPassing(kin, PER_PIECE));
        }
        return terms;
    }

    private static Stream<String> piecesOf(FoldedSpelling spelling) {
        return spelling.pieces().stream()
                .filter(piece -> piece.size() > 1 || piece.glyph(0).script() != Script.LETTERS)
                .map(FoldedSpelling::key)
                .distinct();
    }
}
