/** Suggests the product names that a catalogue lacks. */
@NullMarked
package org.bieming.builder.mine.names;

import org.jspecify.annotations.NullMarked;
