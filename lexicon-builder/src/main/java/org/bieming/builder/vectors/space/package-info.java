/** Looks terms up in an embedding space: neighbours, analogies, directions and sentence vectors. */
@NullMarked
package org.bieming.builder.vectors.space;

import org.jspecify.annotations.NullMarked;
