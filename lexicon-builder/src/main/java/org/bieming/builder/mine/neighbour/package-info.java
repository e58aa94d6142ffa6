/** Finds what is near ordinary words: their true synonyms, and their looser neighbours. */
@NullMarked
package org.bieming.builder.mine.neighbour;

import org.jspecify.annotations.NullMarked;
