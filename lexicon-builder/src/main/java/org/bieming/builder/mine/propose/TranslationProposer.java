package org.bieming.builder.mine.propose;

import java.util.List;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.PreparedCrawl;

/** Proposes what the glossary gives for the anchor, and the initials of that: Nokia for 诺基亚, FF16 for 最终幻想16. */
record TranslationProposer(PreparedCrawl crawl) implements Proposer {
    @Override
    public List<Term> propose(Anchor anchor) {
        return anchor.translations().keys().stream()
                .map(crawl.text()::term)
                .filter(term -> term.documents() >= TermFilter.MIN_DOCUMENTS)
                .toList();
    }
}
