/** Turns scored pairs into findings: statuses, evidence, rivals, shields and neighbours. */
@NullMarked
package org.bieming.builder.mine.resolve;

import org.jspecify.annotations.NullMarked;
