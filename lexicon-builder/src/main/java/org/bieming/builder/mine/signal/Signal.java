package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import org.bieming.builder.corpus.term.Term;

/** One kind of evidence, prepared for one round. Any thread may use it. */
interface Signal {
    /** Does the work that all of a term's pairs share. */
    Reading read(Term term);

    /** What a signal found out about a term. */
    interface Reading {
        /** Writes the measures of the term as an alias of the catalogue name with this index. */
        void write(int name, Sheet sheet);

        /** Adds the names that this evidence alone points to, whether or not the term was proposed for them. */
        default void addFavourites(IntSet names) {}

        /** This reading, with the leaders of these rankings as its favourites. */
        default Reading favouring(List<NameRanking> rankings) {
            Reading measures = this;
            return new Reading() {
                @Override
                public void write(int name, Sheet sheet) {
                    measures.write(name, sheet);
                }

                @Override
                public void addFavourites(IntSet names) {
                    rankings.forEach(ranking -> ranking.addLeaderTo(names));
                }
            };
        }
    }
}
