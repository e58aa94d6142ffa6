/** Measures the evidence for and against each proposed pair. No signal names a particular word of any domain. */
@NullMarked
package org.bieming.builder.mine.signal;

import org.jspecify.annotations.NullMarked;
