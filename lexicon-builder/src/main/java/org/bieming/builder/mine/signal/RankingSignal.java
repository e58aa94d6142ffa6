package org.bieming.builder.mine.signal;

import org.bieming.builder.corpus.term.Term;

/** Evidence that also tells how a name stands against the others that compete for the term. Any thread may use it. */
interface RankingSignal {
    /** The reading is asked only about the term's {@link Contenders}. */
    Signal.Reading read(Term term, Contest contenders);
}
