/** A general Chinese-English glossary that ships with the builder, derived from CC-CEDICT. */
@NullMarked
package org.bieming.builder.input.glossary;

import org.jspecify.annotations.NullMarked;
