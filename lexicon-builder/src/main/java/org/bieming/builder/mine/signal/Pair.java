package org.bieming.builder.mine.signal;

import org.bieming.builder.corpus.term.Term;

/**
 * A proposed alias, with its measures.
 *
 * @param name an index into the catalogue
 */
public record Pair(int name, Term term, Sheet sheet) {}
