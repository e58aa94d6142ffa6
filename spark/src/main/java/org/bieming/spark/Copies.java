package org.bieming.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.Duplicates;

/**
 * The documents that share a {@link Duplicates#key}. Of those with the very same words only the first and the last can
 * affect what is kept, so a template review that was posted a million times takes the room of two.
 */
final class Copies implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int FEW = 8;

    private List<Document> documents = new ArrayList<>(1);
    private int thinAt = FEW;

    static Copies of(Document document) {
        return new Copies().add(document);
    }

    Copies add(Document document) {
        documents.add(document);
        if (documents.size() >= thinAt) {
            thin();
        }
        return this;
    }

    Copies addAll(Copies other) {
        other.documents.forEach(this::add);
        return this;
    }

    List<Document> distinct() {
        return documents.size() == 1 ? documents : Duplicates.distinct(documents);
    }

    private void thin() {
        documents.sort(Duplicates.ORDER);
        List<Document> kept = new ArrayList<>();
        for (int i = 0; i < documents.size(); i++) {
            if (i == 0 || i + 1 == documents.size() || !sameWords(documents.get(i - 1), documents.get(i + 1))) {
                kept.add(documents.get(i));
            }
        }
        documents = kept;
        thinAt = Math.max(FEW, 2 * kept.size());
    }

    private static boolean sameWords(Document one, Document other) {
        return one.product().equals(other.product())
                && one.title().equals(other.title())
                && one.text().equals(other.text());
    }
}
