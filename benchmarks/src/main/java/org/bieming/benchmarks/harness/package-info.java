/** What all benchmarks share: inputs, clocks and result tables. */
@NullMarked
package org.bieming.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
