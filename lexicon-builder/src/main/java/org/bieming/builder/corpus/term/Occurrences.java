package org.bieming.builder.corpus.term;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import org.bieming.builder.corpus.Alphabet;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.IntPairs;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.SuffixIndex;
import org.bieming.builder.corpus.SuffixIndex.Range;
import org.bieming.text.TermKey;
import org.bieming.text.Units;

/**
 * Where a string occurs.
 *
 * @param spans all of the occurrences or an even sample of them, in corpus order
 */
public record Occurrences(int count, long[] spans) {
    public static final int ALL = Integer.MAX_VALUE;

    /** The index is sorted by what follows, so an even sample of it has each continuation in its true proportion. */
    public static Occurrences of(SuffixIndex index, List<Range> ranges, int limit) {
        int count = Range.total(ranges);
        long[] spans = new long[Math.min(count, limit)];
        int range = 0;
        int before = 0;
        for (int i = 0; i < spans.length; i++) {
            int entry = (int) ((i + 0.5) * count / spans.length);
            while (entry - before >= ranges.get(range).count()) {
                before += ranges.get(range++).count();
            }
            spans[i] = index.span(ranges.get(range), ranges.get(range).from() + entry - before);
        }
        IntPairs.sortByFirst(spans, 0, spans.length);
        return new Occurrences(count, spans);
    }

    /** Every occurrence of a spelling of any length, with or without marks where the spelling has them. */
    public static long[] ofSpelling(Corpus corpus, SuffixIndex index, String spelling) {
        StringBuilder head = new StringBuilder();
        Units units = new Units().reset(spelling);
        for (int i = 0; i < SuffixIndex.MAX_LENGTH && units.next() && (i == 0 || units.gap() != Units.Gap.BREAK); i++) {
            head.append(units.text());
        }
        String key = TermKey.of(spelling);
        long[] unbroken = of(index, index.find(key), ALL).spans;
        if (head.length() >= key.length()) {
            return unbroken;
        }
        LongArrayList found = LongArrayList.wrap(unbroken);
        for (long span : of(index, index.find(head.toString()), ALL).spans) {
            int end = matchRest(corpus, Spans.end(span), key, head.length());
            if (end > 0) {
                found.add(Spans.of(Spans.start(span), end));
            }
        }
        return found.longStream().sorted().distinct().toArray();
    }

    private static int matchRest(Corpus corpus, int start, String key, int from) {
        int position = start;
        for (int matched = from; matched < key.length(); position++) {
            int unit = corpus.unit(position);
            if (unit == Alphabet.END) {
                return -1;
            }
            if (!corpus.alphabet().isMark(unit)) {
                String part = corpus.keyPart(position);
                if (!key.startsWith(part, matched)) {
                    return -1;
                }
                matched += part.length();
            }
        }
        return position;
    }

    /** At most {@code limit} of the spans, evenly spread. */
    public static long[] thin(long[] spans, int limit) {
        if (spans.length <= limit) {
            return spans;
        }
        long[] some = new long[limit];
        for (int i = 0; i < limit; i++) {
            some[i] = spans[(int) ((i + 0.5) * spans.length / limit)];
        }
        return some;
    }
}
