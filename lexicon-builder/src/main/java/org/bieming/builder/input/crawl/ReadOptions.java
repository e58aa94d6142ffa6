package org.bieming.builder.input.crawl;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about files that do not speak for themselves.
 *
 * @param textFields the columns that hold the text; empty to find them by their headers
 * @param productField the column that holds the listing or product; null to find it by its header
 * @param encoding null to detect it
 */
public record ReadOptions(List<String> textFields, @Nullable String productField, @Nullable String encoding)
        implements Serializable {
    public static final ReadOptions DEFAULT = new ReadOptions(List.of(), null, null);

    public ReadOptions {
        textFields = List.copyOf(textFields);
    }
}
