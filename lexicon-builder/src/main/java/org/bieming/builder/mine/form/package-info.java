/** How one spelling can be derived from another: by shortening, sound, initials or a nickname template. */
@NullMarked
package org.bieming.builder.mine.form;

import org.jspecify.annotations.NullMarked;
