/** How many reviews a search finds for each product, counted without an index. */
@NullMarked
package org.bieming.builder.count;

import org.jspecify.annotations.NullMarked;
