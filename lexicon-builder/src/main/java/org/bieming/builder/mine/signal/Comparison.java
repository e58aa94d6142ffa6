package org.bieming.builder.mine.signal;

import java.util.List;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;

/**
 * A way to describe how a term is used, and how a name is, so that the two can be compared.
 *
 * @param <D> the description
 */
interface Comparison<D> {
    /** The fits that it gives, in order. */
    List<Fit> fits();

    D describe(Term term);

    /** Describes a name by all these spellings of it together. */
    D describe(List<Anchor> members);

    /** Prepares to compare terms with these names. A fit is the same whichever of the two is taken for the name. */
    Against<D> against(List<D> names);

    /** Some names, ready to be compared with any term. */
    interface Against<D> {
        /** For each of the fits, a value for each of the chosen names. */
        float[][] compare(D term, Contest chosen);
    }

    /** Writes what the description says of the term, whatever the name. */
    default void writeTraits(D term, Sheet sheet) {}
}
