/** Reads hand-written rules, in Solr's synonyms format. */
@NullMarked
package org.bieming.builder.input.rule;

import org.jspecify.annotations.NullMarked;
