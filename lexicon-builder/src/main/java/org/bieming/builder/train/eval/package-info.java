/** Scores candidates against an answer key. */
@NullMarked
package org.bieming.builder.train.eval;

import org.jspecify.annotations.NullMarked;
