/** The encoder's vectors of single words: shortened, shipped for common words, and kept for a crawl's own. */
@NullMarked
package org.bieming.builder.vectors.encoded;

import org.jspecify.annotations.NullMarked;
