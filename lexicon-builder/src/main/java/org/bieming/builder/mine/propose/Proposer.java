package org.bieming.builder.mine.propose;

import java.util.List;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;

/** One source of candidates. Any thread may ask it. */
interface Proposer {
    /** Terms that may mean what the anchor means, the likeliest first. */
    List<Term> propose(Anchor anchor);
}
