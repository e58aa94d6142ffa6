/** Bounds what a miner reads: counts a corpus, and draws a capped sample of it. */
@NullMarked
package org.bieming.builder.corpus.sample;

import org.jspecify.annotations.NullMarked;
