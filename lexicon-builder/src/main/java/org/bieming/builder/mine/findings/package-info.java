/** What a mining method is given, and what it hands over to be published. */
@NullMarked
package org.bieming.builder.mine.findings;

import org.jspecify.annotations.NullMarked;
