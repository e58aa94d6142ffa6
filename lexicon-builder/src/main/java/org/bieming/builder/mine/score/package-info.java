/** The learned model that turns signals into a probability, and the rounds in which it is applied. */
@NullMarked
package org.bieming.builder.mine.score;

import org.jspecify.annotations.NullMarked;
