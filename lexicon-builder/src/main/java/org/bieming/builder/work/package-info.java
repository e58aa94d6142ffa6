/** What every long job needs: threads to run on, and a way to report progress. */
@NullMarked
package org.bieming.builder.work;

import org.jspecify.annotations.NullMarked;
