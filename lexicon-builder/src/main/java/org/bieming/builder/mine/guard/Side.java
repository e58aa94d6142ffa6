package org.bieming.builder.mine.guard;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Words;

/** A side of a mention. */
enum Side {
    LEFT,
    RIGHT;

    /** The position beside a span. */
    int of(long span) {
        return this == LEFT ? Spans.start(span) - 1 : Spans.end(span);
    }

    /** The position one further out. */
    int beyond(int position) {
        return this == LEFT ? position - 1 : position + 1;
    }

    /** The key of the word beside a span, or of the rest of the word that it ends in. Empty beside a mark or a sign. */
    Optional<String> wordBeside(long span, Corpus corpus, Words words) {
        if (corpus.script(of(span)) == Script.MARK || corpus.script(of(span)) == Script.SYMBOL) {
            return Optional.empty();
        }
        long both = extend(span, words);
        return Optional.of(corpus.key(
                this == LEFT
                        ? Spans.of(Spans.start(both), Spans.start(span))
                        : Spans.of(Spans.end(span), Spans.end(both))));
    }

    /** The spans, in their order, by the word beside them. */
    Map<String, long[]> group(long[] spans, Corpus corpus, Words words) {
        Map<String, LongArrayList> groups = new HashMap<>();
        for (long span : spans) {
            wordBeside(span, corpus, words)
                    .ifPresent(word -> groups.computeIfAbsent(word, absent -> new LongArrayList(2))
                            .add(span));
        }
        Map<String, long[]> sorted = new TreeMap<>();
        groups.forEach((word, group) -> sorted.put(word, group.toLongArray()));
        return sorted;
    }

    /** The span together with that word. */
    long extend(long span, Words words) {
        return this == LEFT
                ? Spans.of(words.startOf(of(span)), Spans.end(span))
                : Spans.of(Spans.start(span), words.endOf(of(span)));
    }
}
