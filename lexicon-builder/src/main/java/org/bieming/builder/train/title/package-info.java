/** Fits the title tagger to catalogues whose brands, models and types are known. */
@NullMarked
package org.bieming.builder.train.title;

import org.jspecify.annotations.NullMarked;
