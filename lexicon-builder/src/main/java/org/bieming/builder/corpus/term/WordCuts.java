package org.bieming.builder.corpus.term;

import java.util.Arrays;
import java.util.BitSet;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.work.Workers;
import org.bieming.segment.Segmenter;

/** Where the general dictionary would begin a word. Letters and digits written together (k50pro) are one word. */
public final class WordCuts {
    private static final int SENTENCES_A_TASK = 2048;

    private final Corpus corpus;
    private final long[] inside;

    WordCuts(Corpus corpus, Segmenter segmenter, Workers workers) {
        this.corpus = corpus;
        boolean[] joined = new boolean[corpus.size()];
        workers.forEach(corpus.sentenceCount() / SENTENCES_A_TASK + 1, task -> {
            int from = corpus.sentenceStart(task * SENTENCES_A_TASK);
            int to = corpus.sentenceStart(Math.min(corpus.sentenceCount(), (task + 1) * SENTENCES_A_TASK));
            cut(segmenter, from, to, joined);
        });
        inside = new long[corpus.size() / Long.SIZE + 1];
        for (int position = 0; position < joined.length; position++) {
            inside[position / Long.SIZE] |= joined[position] ? 1L << position : 0;
        }
    }

    private void cut(Segmenter segmenter, int from, int to, boolean[] joined) {
        char[] han = new char[to - from];
        int run = 0;
        for (int position = from; position < to; position++) {
            String text = corpus.alphabet().text(corpus.unit(position));
            if (corpus.script(position) == Script.HAN && text.length() == 1) {
                han[position - from] = text.charAt(0);
                run++;
                continue;
            }
            if (run > 1) {
                segmenter.cut(han, position - from - run, position - from, (start, end) -> {
                    for (int i = start + 1; i < end; i++) {
                        joined[from + i] = true;
                    }
                });
            }
            run = 0;
            joined[position] = isAlphanumeric(position) && isAlphanumeric(position - 1) && !corpus.isSpaced(position);
        }
    }

    private boolean isAlphanumeric(int position) {
        Script script = corpus.script(position);
        return script == Script.LETTERS
                || script == Script.DIGITS
                || (script == Script.SYMBOL
                        && corpus.alphabet().text(corpus.unit(position)).charAt(0) < 0x80);
    }

    /** The positions that continue a word, once each of these mentions is one word. */
    BitSet joined(MentionMap names) {
        BitSet joined = BitSet.valueOf(inside);
        for (int mention = 0; mention < names.size(); mention++) {
            long span = names.span(mention);
            joined.set(Spans.start(span), Spans.end(span));
            joined.clear(Spans.start(span));
            joined.clear(Spans.end(span));
        }
        return joined;
    }

    /** Those of the spans that are not {@linkplain #isWithinWord within a word}. */
    long[] outsideWords(long[] spans) {
        return Arrays.stream(spans).filter(span -> !isWithinWord(span)).toArray();
    }

    public boolean isCut(int position) {
        return (inside[position / Long.SIZE] & 1L << position) == 0;
    }

    /** Whether the span neither begins nor ends inside a word. */
    public boolean isAligned(long span) {
        return isCut(Spans.start(span)) && isCut(Spans.end(span));
    }

    /** The span, widened to whole words. */
    public long widen(long span) {
        int start = Spans.start(span);
        int end = Spans.end(span);
        while (!isCut(start)) {
            start--;
        }
        while (!isCut(end)) {
            end++;
        }
        return Spans.of(start, end);
    }

    /** Whether the span is only a part of one Chinese word, as 小米 is of 小米粥. */
    public boolean isWithinWord(long span) {
        for (int position = Spans.start(span) + 1; position < Spans.end(span); position++) {
            if (isCut(position)) {
                return false;
            }
        }
        return corpus.script(Spans.start(span)) == Script.HAN && !isAligned(span);
    }
}
