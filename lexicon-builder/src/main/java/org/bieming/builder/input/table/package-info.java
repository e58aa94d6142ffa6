/** Bytes to text and text to rows, within stated limits. */
@NullMarked
package org.bieming.builder.input.table;

import org.jspecify.annotations.NullMarked;
