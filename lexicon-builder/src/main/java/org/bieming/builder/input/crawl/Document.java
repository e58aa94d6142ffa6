package org.bieming.builder.input.crawl;

import java.io.Serializable;

/**
 * One post, review or thread. Line breaks in {@code text} separate paragraphs or replies.
 *
 * @param title empty when the crawl has none
 * @param product what the crawl says the document is about; empty when it does not say
 */
public record Document(String id, String title, String text, String product) implements Serializable {
    /** The characters of its title and text. */
    public int length() {
        return title.length() + text.length();
    }
}
