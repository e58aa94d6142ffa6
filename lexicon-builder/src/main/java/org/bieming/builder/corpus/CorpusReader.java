package org.bieming.builder.corpus;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.bieming.builder.input.crawl.Document;
import org.bieming.text.Folding;
import org.bieming.text.Units;

/** Builds a {@link Corpus}. Repeated titles, quotations, signatures and template reviews are kept once. */
final class CorpusReader {
    /** Different people do write the same short sentence, so those always count. */
    private static final int SHORTEST_REPEAT = 7;

    private final Alphabet alphabet = new Alphabet();
    private final Units scanner = new Units();
    private final LongOpenHashSet seen = new LongOpenHashSet();

    private final IntArrayList units = IntArrayList.of(Alphabet.END);
    private final BitSet spaced = new BitSet();
    private final BitSet capitalised = new BitSet();
    private final StringBuilder text = new StringBuilder();

    private final IntArrayList sentenceStarts = new IntArrayList();
    private final IntArrayList sentenceOffsets = new IntArrayList();
    private final IntArrayList sentenceParagraphs = new IntArrayList();
    private final IntArrayList documentStarts = new IntArrayList();
    private final IntArrayList bodyStarts = new IntArrayList();
    private final List<String> products = new ArrayList<>();
    private final boolean keepsRepeats;
    private int paragraph;

    CorpusReader(boolean keepsRepeats) {
        this.keepsRepeats = keepsRepeats;
    }

    void add(Document document) {
        documentStarts.add(units.size());
        products.add(document.product().intern());
        addSentences(document.title());
        bodyStarts.add(units.size());
        addSentences(document.text());
    }

    private void addSentences(String field) {
        char[] characters = field.toCharArray();
        int from = 0;
        while (from < characters.length) {
            int to = SentenceCutter.end(field, from);
            addSentence(characters, from, to);
            paragraph += to == characters.length || characters[to - 1] == '\n' ? 1 : 0;
            from = to;
        }
    }

    private void addSentence(char[] characters, int from, int to) {
        int start = units.size();
        int count = 0;
        long hash = 0;
        int gapStart = from;
        scanner.reset(characters, from, to);
        while (scanner.next()) {
            if (scanner.gap() == Units.Gap.BREAK && scanner.separator() != Units.Separator.THOUSANDS) {
                addMarks(characters, gapStart, scanner.start(), count > 0);
            } else if (scanner.gap() == Units.Gap.OPTIONAL) {
                spaced.set(units.size());
            }
            if (scanner.kind() == Units.Kind.LETTERS && Character.isUpperCase(characters[scanner.start()])) {
                capitalised.set(units.size());
            }
            int unit = alphabet.add(scanner);
            units.add(unit);
            hash = HashCommon.murmurHash3(hash + unit + 1);
            gapStart = scanner.end();
            count++;
        }
        if (count == 0 || (!keepsRepeats && count >= SHORTEST_REPEAT && !seen.add(hash))) {
            spaced.clear(start, units.size());
            capitalised.clear(start, units.size());
            units.size(start);
            return;
        }
        addMarks(characters, gapStart, to, false);
        units.add(Alphabet.END);
        sentenceStarts.add(start);
        sentenceOffsets.add(text.length());
        sentenceParagraphs.add(paragraph);
        text.append(characters, from, to - from);
    }

    /** Keeps the first and last marks of a gap, since those are what the units on either side of it touch. */
    private void addMarks(char[] characters, int from, int to, boolean separates) {
        int first = from;
        int last = to - 1;
        while (first <= last && Character.isWhitespace(characters[first])) {
            first++;
        }
        while (last > first && Character.isWhitespace(characters[last])) {
            last--;
        }
        if (first <= last) {
            units.add(alphabet.addMark((char) Folding.fold(characters[first])));
        } else if (separates) {
            units.add(alphabet.addMark(' '));
        }
        if (first < last && characters[first] != characters[last]) {
            units.add(alphabet.addMark((char) Folding.fold(characters[last])));
        }
    }

    Corpus finish() {
        sentenceStarts.add(units.size());
        sentenceOffsets.add(text.length());
        documentStarts.add(units.size());
        return new Corpus(
                alphabet,
                units.toIntArray(),
                spaced,
                capitalised,
                text.toString(),
                new Corpus.SentenceTable(
                        sentenceStarts.toIntArray(), sentenceOffsets.toIntArray(), sentenceParagraphs.toIntArray()),
                new Corpus.DocumentTable(documentStarts.toIntArray(), bodyStarts.toIntArray(), products));
    }
}
