/** Terms laid out in two dimensions, and drawn. */
@NullMarked
package org.bieming.builder.explore.map;

import org.jspecify.annotations.NullMarked;
