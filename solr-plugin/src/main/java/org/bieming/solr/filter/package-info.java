/** The token filter that follows the deployed lexicon. */
@NullMarked
package org.bieming.solr.filter;

import org.jspecify.annotations.NullMarked;
