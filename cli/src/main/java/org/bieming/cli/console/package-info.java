/** What commands share: options, and progress on the terminal. */
@NullMarked
package org.bieming.cli.console;

import org.jspecify.annotations.NullMarked;
