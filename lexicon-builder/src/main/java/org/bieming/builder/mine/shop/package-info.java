/** Stands between a catalogue of products and a mining method, which knows only names. */
@NullMarked
package org.bieming.builder.mine.shop;

import org.jspecify.annotations.NullMarked;
