/**
 * The factories that a schema gets when it asks for one of Bieming's by name.
 *
 * <p>Lucene keeps the first class that it finds for a name. When Solr then adds a module, it closes the class loader
 * that this class came from, which can load nothing more. So these classes use no other class of the plugin, and only
 * make the real factory through the core's own loader. The plugin's jar lists them ahead of the real ones.
 */
@NullMarked
package org.bieming.solr.spi;

import org.jspecify.annotations.NullMarked;
