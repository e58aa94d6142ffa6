/** Text as a segmenter's words, numbered by frequency. */
@NullMarked
package org.bieming.builder.corpus.word;

import org.jspecify.annotations.NullMarked;
