package org.bieming.builder.input.crawl;

import java.io.Serializable;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One post, review or thread. Line breaks in {@code text} separate paragraphs or replies.
 *
 * @param title empty when the crawl has none
 * @param product the listing or product that it hangs on, as the crawl writes it; empty when the crawl does not say
 * @param rating on the crawl's own scale
 * @param date the day on which it was posted
 */
public record Document(
        String id, String title, String text, String product, @Nullable Double rating, @Nullable LocalDate date)
        implements Serializable {
    public Document(String id, String title, String text, String product) {
        this(id, title, text, product, null, null);
    }

    public Document withId(String other) {
        return new Document(other, title, text, product, rating, date);
    }

    /** The characters of its title and text. */
    public int length() {
        return title.length() + text.length();
    }
}
