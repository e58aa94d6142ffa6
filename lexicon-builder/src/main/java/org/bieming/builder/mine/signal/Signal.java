package org.bieming.builder.mine.signal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.term.Term;

/** One kind of evidence, prepared for one round. Any thread may use it. */
interface Signal {
    /** Does the work that all of a term's pairs share. */
    Reading read(Term term);

    /** What a signal found out about a term. */
    interface Reading {
        /** Writes the measures of the term as an alias of the catalogue name with this index. */
        void write(int name, Sheet sheet);

        /** The names that this evidence alone points to, whether or not the term was proposed for them. */
        default IntStream favourites() {
            return IntStream.empty();
        }

        /** This reading, with the leaders of these fields as its favourites. */
        static Reading favouring(Reading reading, NameFits... fields) {
            return new Reading() {
                @Override
                public void write(int name, Sheet sheet) {
                    reading.write(name, sheet);
                }

                @Override
                public IntStream favourites() {
                    return Arrays.stream(fields).flatMapToInt(NameFits::leader);
                }
            };
        }
    }
}
