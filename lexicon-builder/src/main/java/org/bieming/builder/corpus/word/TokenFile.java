package org.bieming.builder.corpus.word;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.CharArrayMap;

/** Reads text that is already cut: a sentence a line, with white space between words, which are taken as written. */
public final class TokenFile {
    private final CharArrayMap<Integer> numbers = new CharArrayMap<>(1024, false);
    private final List<String> spellings = new ArrayList<>();
    private final IntArrayList tokens = new IntArrayList();
    private final IntArrayList ends = new IntArrayList();

    private TokenFile() {}

    public static SegmentedText read(Reader in) throws IOException {
        TokenFile file = new TokenFile();
        char[] buffer = new char[1 << 16];
        int held = 0;
        for (int read = 0; read >= 0; read = in.read(buffer, held, buffer.length - held)) {
            int length = held + read;
            held = length - file.scan(buffer, held, length);
            System.arraycopy(buffer, length - held, buffer, 0, held);
            buffer = held < buffer.length ? buffer : Arrays.copyOf(buffer, 2 * held);
        }
        buffer[held] = '\n';
        file.scan(buffer, held, held + 1);
        return file.finish();
    }

    /** Takes the whole words of the text, and returns where its unfinished word starts. */
    private int scan(char[] text, int from, int to) {
        int start = 0;
        for (int i = from; i < to; i++) {
            char c = text[i];
            if (c <= ' ' || c == '\u3000') {
                if (i > start) {
                    tokens.add(number(text, start, i));
                }
                if (c == '\n' || c == '\r') {
                    ends.add(tokens.size());
                }
                start = i + 1;
            }
        }
        return start;
    }

    private int number(char[] text, int from, int to) {
        Integer number = numbers.get(text, from, to - from);
        if (number == null) {
            number = spellings.size();
            spellings.add(new String(text, from, to - from));
            numbers.put(spellings.get(number), number);
        }
        return number;
    }

    /** Numbers the words again, from the most frequent. */
    private SegmentedText finish() {
        int[] words = tokens.toIntArray();
        Sentences lines = new Sentences(words, ends.toIntArray(), spellings.size());
        int[] counts = lines.frequencies();
        int[] order = IntStream.range(0, counts.length).toArray();
        IntArrays.quickSort(
                order,
                (a, b) ->
                        counts[a] == counts[b] ? spellings.get(a).compareTo(spellings.get(b)) : counts[b] - counts[a]);
        int[] ids = new int[order.length];
        for (int id = 0; id < order.length; id++) {
            ids[order[id]] = id;
        }
        Arrays.setAll(words, i -> ids[words[i]]);
        return new SegmentedText(Arrays.stream(order).mapToObj(spellings::get).toList(), lines, lines);
    }
}
