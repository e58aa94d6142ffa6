package org.bieming.builder.input.crawl;

/** What a column, or a JSON field, holds. The kinds of text are in the order that they are joined. */
enum Role {
    /** Named by {@code --text-field}. */
    CHOSEN,
    /** The text, by a header that means nothing else. */
    BODY,
    /** The text if there is no body: {@code article_content}, 对比内容. */
    LIKELY_BODY,
    /** The text if there is nothing better: an excerpt or a description. */
    EXCERPT,
    /** Text beside any body: a review, a follow-up, pros and cons. */
    PART,
    /** Text nested in a JSON record, such as its pushes. */
    REPLY,
    TITLE,
    ID,
    /** Named by {@code --product-field}. */
    CHOSEN_PRODUCT,
    PRODUCT,
    RATING,
    DATE,
    /** In JSON, where the records are. */
    LIST,
    /** About a person. It is never read. */
    PERSONAL,
    OTHER;

    boolean isChosen() {
        return this == CHOSEN || this == CHOSEN_PRODUCT;
    }

    boolean isProduct() {
        return this == CHOSEN_PRODUCT || this == PRODUCT;
    }

    boolean isText() {
        return compareTo(REPLY) <= 0;
    }
}
