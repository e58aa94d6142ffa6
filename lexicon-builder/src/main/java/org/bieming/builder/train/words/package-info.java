/** Derives the shipped tables of common words and of synonyms from the dictionary CC-CEDICT and the encoder. */
@NullMarked
package org.bieming.builder.train.words;

import org.jspecify.annotations.NullMarked;
