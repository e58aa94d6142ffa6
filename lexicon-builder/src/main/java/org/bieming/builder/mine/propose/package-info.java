/** Finds terms that may be aliases of a name. Proposers are generous; the scorer is strict. */
@NullMarked
package org.bieming.builder.mine.propose;

import org.jspecify.annotations.NullMarked;
