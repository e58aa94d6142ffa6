package org.bieming.builder.corpus.pass;

import java.io.Serializable;
import org.bieming.builder.input.crawl.Documents;

/** The distinct documents of some crawls, wherever a {@link Runner} keeps them. */
public interface Archive extends AutoCloseable {
    long size();

    /** How many documents were left out as copies. */
    long duplicates();

    /** How many records could not be read. Those that could are {@code size() + duplicates()}. */
    long malformed();

    /** Those of all titles and texts. */
    long characters();

    /** Runs a pass over all the documents, and shows its progress under the name of the stage. */
    <R extends Serializable> R run(String stage, Pass<R> pass);

    /** Brings every document to this machine, in an order that depends only on their words. Valid until closed. */
    Documents whole();

    @Override
    void close();
}
