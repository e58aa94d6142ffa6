/** Contrastive tuning: a space, learned from the crawl itself, in which a name lies far from its rivals. */
@NullMarked
package org.bieming.builder.explore.contrast;

import org.jspecify.annotations.NullMarked;
