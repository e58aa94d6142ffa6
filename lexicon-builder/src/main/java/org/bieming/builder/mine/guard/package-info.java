/** Learns where a term with mixed uses means its name: guards for aliases, and shields for names. */
@NullMarked
package org.bieming.builder.mine.guard;

import org.jspecify.annotations.NullMarked;
