/** Finds what a typo or a piece of pinyin was meant to be, among the terms of the lexicon and of the index. */
@NullMarked
package org.bieming.solr.guess;

import org.jspecify.annotations.NullMarked;
