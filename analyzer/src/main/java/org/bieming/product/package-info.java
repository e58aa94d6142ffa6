/** The one reading of a product's name: its brand, series, number and variant, and how two names relate. */
@NullMarked
package org.bieming.product;

import org.jspecify.annotations.NullMarked;
