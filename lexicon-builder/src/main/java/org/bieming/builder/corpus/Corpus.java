package org.bieming.builder.corpus;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.text.TermKey;
import org.bieming.text.Units;

/**
 * A crawl as one array of unit ids. It begins with {@link Alphabet#END}, and every sentence ends with one, so each unit
 * of a term has a position on both sides of it. Sentences that repeat an earlier one are left out.
 */
public final class Corpus {
    /**
     * Where each sentence lies. {@code starts} and {@code offsets} have one more entry, for the end of the last.
     *
     * @param starts positions among the units
     * @param offsets positions in the text
     * @param paragraphs a paragraph is a line of the document: usually one reply, by one author
     */
    record SentenceTable(int[] starts, int[] offsets, int[] paragraphs) {}

    /**
     * Where each document lies. {@code starts} has one more entry, for the end of the last.
     *
     * @param bodyStarts the position after the title
     */
    record DocumentTable(int[] starts, int[] bodyStarts, List<String> products) {}

    private final Alphabet alphabet;
    private final int[] units;
    private final BitSet spaced;
    private final BitSet capitalised;
    private final String text;
    private final SentenceTable sentences;
    private final DocumentTable documents;
    private final Partition bySentence;
    private final Partition byDocument;

    Corpus(
            Alphabet alphabet,
            int[] units,
            BitSet spaced,
            BitSet capitalised,
            String text,
            SentenceTable sentences,
            DocumentTable documents) {
        this.alphabet = alphabet;
        this.units = units;
        this.spaced = spaced;
        this.capitalised = capitalised;
        this.text = text;
        this.sentences = sentences;
        this.documents = documents;
        bySentence = new Partition(sentences.starts);
        byDocument = new Partition(documents.starts);
    }

    public static Corpus read(Documents documents) {
        return read(documents, new CorpusReader(false));
    }

    /** Keeps every sentence, for work in which each document counts by itself. */
    public static Corpus readWithRepeats(Documents documents) {
        return read(documents, new CorpusReader(true));
    }

    private static Corpus read(Documents documents, CorpusReader reader) {
        documents.forEach(reader::add);
        return reader.finish();
    }

    public Alphabet alphabet() {
        return alphabet;
    }

    /** The number of positions. */
    public int size() {
        return units.length;
    }

    public int unit(int position) {
        return units[position];
    }

    public Alphabet.Script script(int position) {
        return alphabet.script(units[position]);
    }

    /** Whether a space or a hyphen comes before the unit, of the kind that a name matches with or without. */
    public boolean isSpaced(int position) {
        return spaced.get(position);
    }

    public boolean isCapitalised(int position) {
        return capitalised.get(position);
    }

    public int sentenceCount() {
        return sentences.paragraphs.length;
    }

    public int sentenceAt(int position) {
        return bySentence.partAt(position);
    }

    /** Also answers for {@link #sentenceCount()}, with the end of the corpus. */
    public int sentenceStart(int sentence) {
        return sentences.starts[sentence];
    }

    public int paragraphOf(int sentence) {
        return sentences.paragraphs[sentence];
    }

    public int paragraphAt(int position) {
        return paragraphOf(sentenceAt(position));
    }

    /** The documents of spans that are in corpus order, each once. */
    public int[] documentsOf(long[] spans) {
        int[] found = new int[spans.length];
        int size = 0;
        int end = 0;
        for (long span : spans) {
            if (Spans.start(span) >= end) {
                found[size] = documentAt(Spans.start(span));
                end = documentStart(found[size++] + 1);
            }
        }
        return Arrays.copyOf(found, size);
    }

    public int documentCount() {
        return documents.bodyStarts.length;
    }

    public int documentAt(int position) {
        return byDocument.partAt(position);
    }

    /** Also answers for {@link #documentCount()}, with the end of the corpus. */
    public int documentStart(int document) {
        return documents.starts[document];
    }

    /** The position after the document's title. */
    public int bodyStart(int document) {
        return documents.bodyStarts[document];
    }

    /** What the crawl says the document is about; empty when it does not say. */
    public String product(int document) {
        return documents.products.get(document);
    }

    /** The {@link TermKey} of what the span holds. */
    public String key(long span) {
        StringBuilder key = new StringBuilder();
        for (int position = Spans.start(span); position < Spans.end(span); position++) {
            if (!alphabet.isMark(units[position])) {
                key.append(key.isEmpty() ? alphabet.text(units[position]) : keyPart(position));
            }
        }
        return key.toString();
    }

    /** What the unit at a position adds to the key of those before it. */
    public String keyPart(int position) {
        String unit = alphabet.text(units[position]);
        int before = position - 1;
        while (units[before] != Alphabet.END && alphabet.isMark(units[before])) {
            before--;
        }
        boolean point = before < position - 1
                && script(position) == Alphabet.Script.DIGITS
                && script(before) == Alphabet.Script.DIGITS;
        return point ? TermKey.POINT + unit : unit;
    }

    /** The span as its author wrote it. */
    public String spelling(long span) {
        return quote(span, 0);
    }

    /** The commonest way that the spans are written. There must be one. */
    public String usualSpelling(long[] spans) {
        Map<String, Integer> counts = new TreeMap<>();
        for (long span : spans) {
            counts.merge(spelling(span), 1, Integer::sum);
        }
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** The span as its author wrote it, with up to {@code margin} characters of its sentence on each side. */
    public String quote(long span, int margin) {
        int sentence = sentenceAt(Spans.start(span));
        String written = text.substring(sentences.offsets[sentence], sentences.offsets[sentence + 1]);
        Units scanner = new Units().reset(written);
        int start = 0;
        for (int position = sentences.starts[sentence]; position < Spans.end(span); position++) {
            if (!alphabet.isMark(units[position]) && scanner.next() && position == Spans.start(span)) {
                start = scanner.start();
            }
        }
        start = Math.max(0, start - margin);
        int end = Math.min(written.length(), scanner.end() + margin);
        start += Character.isLowSurrogate(written.charAt(start)) ? 1 : 0;
        end -= Character.isHighSurrogate(written.charAt(end - 1)) ? 1 : 0;
        return written.substring(start, end).strip();
    }
}
