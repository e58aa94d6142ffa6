/** Finds the aliases of names: {@code propose}, {@code signal}, {@code score} and {@code resolve}, in that order. */
@NullMarked
package org.bieming.builder.mine;

import org.jspecify.annotations.NullMarked;
