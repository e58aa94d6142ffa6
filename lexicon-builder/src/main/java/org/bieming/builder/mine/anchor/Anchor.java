package org.bieming.builder.mine.anchor;

import org.bieming.builder.mine.form.FoldedSpelling;

/**
 * A spelling that is taken to mean a name: the name itself, or an alias that a user or an earlier round accepted.
 *
 * @param name an index into the catalogue
 * @param mentions all of them, in corpus order
 */
public record Anchor(int name, String written, FoldedSpelling spelling, long[] mentions) {
    public String key() {
        return spelling.key();
    }
}
