/** What each round of mining starts from: the prepared crawl, and the spellings that are taken to mean a name. */
@NullMarked
package org.bieming.builder.mine.anchor;

import org.jspecify.annotations.NullMarked;
