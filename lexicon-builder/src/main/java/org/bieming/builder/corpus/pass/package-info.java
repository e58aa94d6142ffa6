/** Passes over a corpus as partial results that merge, so that threads and clusters run the same code. */
@NullMarked
package org.bieming.builder.corpus.pass;

import org.jspecify.annotations.NullMarked;
