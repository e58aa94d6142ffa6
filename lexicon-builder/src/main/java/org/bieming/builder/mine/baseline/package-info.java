/** The baselines that the default method is measured against: the published method, and plain Word2Vec. */
@NullMarked
package org.bieming.builder.mine.baseline;

import org.jspecify.annotations.NullMarked;
