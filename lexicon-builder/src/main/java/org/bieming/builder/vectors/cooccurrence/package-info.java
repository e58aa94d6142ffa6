/** Which words occur together, and how much more often than by chance. */
@NullMarked
package org.bieming.builder.vectors.cooccurrence;

import org.jspecify.annotations.NullMarked;
