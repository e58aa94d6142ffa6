package org.bieming.builder.mine.signal;

import java.util.HashMap;
import java.util.Map;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.form.FoldedSpelling;

/** The name that each document is about, where the crawl's product column holds that name or an alias of it. */
final class Subjects {
    static final int UNKNOWN = -1;

    /** A longer cell is a description. */
    private static final int MAX_CHARACTERS = 80;

    private final int[] names;
    private final int[] documents;

    Subjects(Corpus corpus, Anchors anchors) {
        Map<String, Integer> byProduct = new HashMap<>();
        names = new int[corpus.documentCount()];
        documents = new int[anchors.nameCount()];
        for (int document = 0; document < names.length; document++) {
            names[document] = byProduct.computeIfAbsent(corpus.product(document), product -> nameIn(product, anchors));
            if (names[document] != UNKNOWN) {
                documents[names[document]]++;
            }
        }
    }

    /** An index into the names, or {@link #UNKNOWN}. */
    int of(int document) {
        return names[document];
    }

    int documentsAbout(int name) {
        return documents[name];
    }

    /** The last to end, and of those the longest: in "Apple iPhone 11" the model and not the brand. */
    private static int nameIn(String product, Anchors anchors) {
        FoldedSpelling spelling = FoldedSpelling.of(product);
        for (int to = Math.min(MAX_CHARACTERS, spelling.size()); to > 1; to--) {
            for (int from = 0;
                    from < to - 1
                            && (to == spelling.size() || spelling.glyph(to).startsPiece());
                    from++) {
                Anchor anchor = spelling.glyph(from).startsPiece() ? anchors.withKey(spelling.slice(from, to)) : null;
                if (anchor != null) {
                    return anchor.name();
                }
            }
        }
        return UNKNOWN;
    }
}
