/** Finds the brand, the model and the type in listing titles, by their shapes and by what the whole catalogue shows. */
@NullMarked
package org.bieming.builder.input.title;

import org.jspecify.annotations.NullMarked;
