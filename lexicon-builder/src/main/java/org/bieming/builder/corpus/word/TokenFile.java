package org.bieming.builder.corpus.word;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Reads text that is already cut: a sentence a line, with white space between words, which are taken as written. */
public final class TokenFile {
    private final SpellingCounts tally = new SpellingCounts();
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
                    tokens.add(tally.add(text, start, i));
                }
                if (c == '\n' || c == '\r') {
                    ends.add(tokens.size());
                }
                start = i + 1;
            }
        }
        return start;
    }

    private SegmentedText finish() {
        Vocabulary vocabulary = new Vocabulary(List.of(tally), UnaryOperator.identity(), word -> true);
        int[] ids = vocabulary.idsOf(tally);
        int[] words = tokens.toIntArray();
        Arrays.setAll(words, i -> ids[words[i]]);
        Sentences lines = new Sentences(words, ends.toIntArray(), vocabulary.size());
        return new SegmentedText(vocabulary, lines, lines);
    }
}
