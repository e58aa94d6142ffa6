/** Reads crawls as crawlers and people save them. */
@NullMarked
package org.bieming.builder.input.crawl;

import org.jspecify.annotations.NullMarked;
