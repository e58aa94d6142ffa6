/** {@code deploy --dry-run}: asks a collection what each name finds with the live lexicon and with another. */
@NullMarked
package org.bieming.cli.dryrun;

import org.jspecify.annotations.NullMarked;
