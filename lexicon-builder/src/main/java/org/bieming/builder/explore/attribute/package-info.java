/** Says which product a post is about when it uses no known name. */
@NullMarked
package org.bieming.builder.explore.attribute;

import org.jspecify.annotations.NullMarked;
