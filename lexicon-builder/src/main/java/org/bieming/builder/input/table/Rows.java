package org.bieming.builder.input.table;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of a text file or of one sheet. */
@FunctionalInterface
interface Rows {
    /** Returns null at the end. */
    @Nullable
    Row next() throws IOException;
}
