package org.bieming.builder.corpus.pass;

import java.io.Serializable;
import org.bieming.builder.input.crawl.Documents;

/**
 * A computation over every document. Its result must not depend on how the documents are split into parts, nor on the
 * order of documents or of merges. A pass is immutable, since threads share it and a part may be run twice.
 *
 * @param <R> a result whose size does not grow with the corpus
 */
public interface Pass<R extends Serializable> extends Serializable {
    /** Goes through the part once. */
    R over(Documents part);

    /** May change and return either result. */
    R merge(R one, R other);
}
