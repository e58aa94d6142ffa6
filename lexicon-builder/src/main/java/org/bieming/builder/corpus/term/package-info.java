/** The words and names of a corpus, and where each one occurs. */
@NullMarked
package org.bieming.builder.corpus.term;

import org.jspecify.annotations.NullMarked;
