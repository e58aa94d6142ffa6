package org.bieming.builder.corpus.sample;

import it.unimi.dsi.fastutil.HashCommon;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.bieming.builder.corpus.SentenceCutter;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.Duplicates;
import org.jspecify.annotations.Nullable;

/**
 * Some consecutive lines of a document, with its title: what a sample takes or leaves.
 *
 * @param document a hash of the document's words
 * @param index among the document's passages
 */
record Passage(
        long document,
        int index,
        String title,
        String text,
        String product,
        @Nullable Double rating,
        @Nullable LocalDate date)
        implements Serializable {
    /** A passage ends with the first line that makes it this long. At twice the length, a sentence's end will do. */
    static final int LENGTH = 500;

    /** What one more document costs a miner, in characters. Without it, tiny reviews would escape the bound. */
    static final int OVERHEAD = 16;

    private static final int LONGEST_TITLE = 300;

    /** The texts of the passages add up to the document's. */
    static List<Passage> of(Document document) {
        long hash = Duplicates.fingerprint(document);
        String title = clipped(document.title());
        String product = clipped(document.product());
        String text = document.text();
        List<Passage> passages = new ArrayList<>(1);
        int from = 0;
        do {
            int to = end(text, from);
            passages.add(new Passage(
                    hash,
                    passages.size(),
                    title,
                    text.substring(from, to),
                    product,
                    document.rating(),
                    document.date()));
            from = to;
        } while (from < text.length());
        return passages;
    }

    private static int end(String text, int from) {
        int to = from;
        while (to < text.length() && to - from < 2 * LENGTH && (to - from < LENGTH || text.charAt(to - 1) != '\n')) {
            to = SentenceCutter.end(text, to);
        }
        return to;
    }

    private static String clipped(String line) {
        return line.length() <= LONGEST_TITLE ? line : line.substring(0, line.offsetByCodePoints(LONGEST_TITLE, -1));
    }

    /** Puts the passages of each document together again, so that a miner still sees which share a thread. */
    static List<Document> joined(List<Passage> passages) {
        Map<Long, List<Passage>> byDocument = passages.stream()
                .sorted(Comparator.comparingInt(Passage::index))
                .collect(Collectors.groupingBy(Passage::document, TreeMap::new, Collectors.toList()));
        return byDocument.values().stream().map(Passage::join).toList();
    }

    private static Document join(List<Passage> passages) {
        Passage first = passages.get(0);
        StringBuilder text = new StringBuilder(first.text);
        for (int i = 1; i < passages.size(); i++) {
            boolean follows = passages.get(i).index == passages.get(i - 1).index + 1;
            text.append(follows || text.charAt(text.length() - 1) == '\n' ? "" : "\n")
                    .append(passages.get(i).text);
        }
        return new Document(
                Long.toHexString(first.document),
                first.title,
                text.toString(),
                first.product,
                first.rating,
                first.date);
    }

    /** How much of the bound it takes. */
    int cost() {
        return title.length() + text.length() + OVERHEAD;
    }

    /** Evenly spread from 0 to 1, and the same wherever and whenever the passage is met. */
    double lot(long seed) {
        long hash = HashCommon.murmurHash3(HashCommon.murmurHash3(document + index) + seed);
        return (hash >>> 11) * 0x1p-53;
    }
}
