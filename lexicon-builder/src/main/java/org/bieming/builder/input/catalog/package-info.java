/** Reads the catalogue: the products whose other names are wanted. */
@NullMarked
package org.bieming.builder.input.catalog;

import org.jspecify.annotations.NullMarked;
