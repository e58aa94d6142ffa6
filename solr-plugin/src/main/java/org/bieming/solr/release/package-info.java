/**
 * All that differs between Solr 9 and Solr 10, so that one jar serves both. The rest of the plugin is compiled against
 * Solr 9 and uses only what both have, which {@code LinkageTest} checks.
 */
@NullMarked
package org.bieming.solr.release;

import org.jspecify.annotations.NullMarked;
