package org.bieming.builder.input.crawl;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Decides which documents are the same post. Those on different listings never are, however alike. Copies always share a {@link #key}, so a crawl can be split by it, over files
 * or machines, and each part made {@link #distinct} alone.
 */
public final class Duplicates {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    /** Of equal posts, the last in this order is kept: one with a date and a rating. */
    public static final Comparator<Document> ORDER = Comparator.comparing(Document::product)
            .thenComparing(Document::title)
            .thenComparing(Document::text)
            .thenComparing(Document::date, Comparator.nullsFirst(Comparator.naturalOrder()))
            .thenComparing(Document::rating, Comparator.nullsFirst(Comparator.naturalOrder()))
            .thenComparing(Document::id, Comparator.reverseOrder());

    private Duplicates() {}

    /** A hash of the product, the title and the first line, which a thread keeps as it gains replies. */
    public static long key(Document document) {
        int lineEnd = document.text().indexOf('\n');
        return hash(document, lineEnd < 0 ? document.text().length() : lineEnd);
    }

    /** Drops copies, and threads that were crawled again with more replies. The order given has no effect. */
    public static List<Document> distinct(Collection<Document> documents) {
        List<Document> sorted = documents.stream().sorted(ORDER).toList();
        return IntStream.range(0, sorted.size())
                .filter(i -> i + 1 == sorted.size() || !isWithin(sorted.get(i), sorted.get(i + 1)))
                .mapToObj(sorted::get)
                .toList();
    }

    private static boolean isWithin(Document earlier, Document later) {
        if (!earlier.title().equals(later.title()) || !earlier.product().equals(later.product())) {
            return false;
        }
        boolean sameThread = !earlier.title().isEmpty() || earlier.id().equals(later.id());
        return earlier.text().equals(later.text())
                || (sameThread && later.text().startsWith(earlier.text() + "\n"));
    }

    /** A hash of all of a document's words, and of its product. */
    public static long fingerprint(Document document) {
        return hash(document, document.text().length());
    }

    public static long fingerprint(String id) {
        return HashCommon.murmurHash3(mix(1, id, id.length()));
    }

    static String idOf(Document document) {
        return HexFormat.of().toHexDigits(fingerprint(document));
    }

    private static long hash(Document document, int textLength) {
        long seed = document.product().isEmpty() ? 1 : fingerprint(document.product());
        return HashCommon.murmurHash3(
                mix(mix(seed, document.title(), document.title().length()), document.text(), textLength));
    }

    private static long mix(long seed, String text, int length) {
        long hash = (seed + length) * MULTIPLIER;
        for (int i = 0; i < length; i++) {
            hash = (Long.rotateLeft(hash, 23) ^ text.charAt(i)) * MULTIPLIER;
        }
        return hash;
    }
}
