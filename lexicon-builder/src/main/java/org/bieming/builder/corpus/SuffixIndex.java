package org.bieming.builder.corpus;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bieming.builder.work.Workers;

/**
 * The positions of a corpus, sorted by the units that follow them up to the next mark. All the occurrences of a string
 * are then one {@link Range}, so any spelling can be counted and found, however a segmenter would cut it.
 */
public final class SuffixIndex {
    /** No longer string can be looked up. */
    public static final int MAX_LENGTH = 16;

    /** The entries from {@code from} to {@code to} all begin with the same {@code length} units. */
    public record Range(int from, int to, int length) {
        public int count() {
            return to - from;
        }

        public static int total(List<Range> ranges) {
            int total = 0;
            for (Range range : ranges) {
                total += range.count();
            }
            return total;
        }
    }

    private static final Range EMPTY = new Range(0, 0, 0);

    private final Corpus corpus;
    private final int[] unitStarts;
    private final int[] positions;

    /** By unit, each unit that follows it and the first entry that it does so in. Most searches end here, within the cache. */
    private final long[][] followers;

    public SuffixIndex(Corpus corpus, Workers workers) {
        this.corpus = corpus;
        Alphabet alphabet = corpus.alphabet();
        unitStarts = new int[alphabet.size() + 1];
        for (int position = 0; position < corpus.size(); position++) {
            unitStarts[corpus.unit(position) + 1]++;
        }
        for (int unit = 0; unit < alphabet.size(); unit++) {
            unitStarts[unit + 1] = unitStarts[unit] + (alphabet.isMark(unit) ? 0 : unitStarts[unit + 1]);
        }
        positions = new int[unitStarts[alphabet.size()]];
        int[] next = unitStarts.clone();
        for (int position = 0; position < corpus.size(); position++) {
            int unit = corpus.unit(position);
            if (next[unit] < unitStarts[unit + 1]) {
                positions[next[unit]++] = position;
            }
        }
        followers = new long[alphabet.size()][];
        workers.forEach(alphabet.size(), this::sortBucket);
    }

    private void sortBucket(int unit) {
        int from = unitStarts[unit];
        long[] entries = new long[unitStarts[unit + 1] - from];
        Arrays.setAll(entries, i -> positions[from + i]);
        sort(entries, 0, entries.length, 1);
        LongArrayList following = new LongArrayList();
        for (int i = 0; i < entries.length; i++) {
            positions[from + i] = IntPairs.second(entries[i]);
            if (i == 0 || IntPairs.first(entries[i]) != IntPairs.first(entries[i - 1])) {
                following.add(IntPairs.of(IntPairs.first(entries[i]), from + i));
            }
        }
        followers[unit] = following.toLongArray();
    }

    /** An entry is a pair of the unit that it is sorted by at this depth, and its position. */
    private void sort(long[] entries, int from, int to, int depth) {
        for (int i = from; i < to; i++) {
            int position = IntPairs.second(entries[i]);
            entries[i] = IntPairs.of(corpus.unit(position + depth), position);
        }
        IntPairs.sortByFirst(entries, from, to);
        int start = from;
        while (depth + 1 < MAX_LENGTH && start < to) {
            int unit = IntPairs.first(entries[start]);
            int end = start + 1;
            while (end < to && IntPairs.first(entries[end]) == unit) {
                end++;
            }
            if (end - start > 1 && !corpus.alphabet().isMark(unit)) {
                sort(entries, start, end, depth + 1);
                for (int i = start; depth == 1 && i < end; i++) {
                    entries[i] = IntPairs.of(unit, IntPairs.second(entries[i]));
                }
            }
            start = end;
        }
    }

    /** Every position, as the occurrences of the empty string. */
    public Range all() {
        return new Range(0, positions.length, 0);
    }

    public int count(int unit) {
        return unitStarts[unit + 1] - unitStarts[unit];
    }

    /** The span of one entry of a range. */
    public long span(Range range, int entry) {
        return Spans.of(positions[entry], positions[entry] + range.length);
    }

    /** The part of a range that goes on with {@code unit}, which is no mark. */
    public Range narrow(Range range, int unit) {
        if (unit == Alphabet.ABSENT || range.length == MAX_LENGTH || range.count() == 0) {
            return EMPTY;
        }
        if (range.length == 0) {
            return new Range(unitStarts[unit], unitStarts[unit + 1], 1);
        }
        if (range.length == 1) {
            return narrowUnit(range, unit);
        }
        int from = firstAtLeast(range, range.from, unit);
        boolean found = from < range.to && unitAfter(range, from) == unit;
        return found ? new Range(from, firstAtLeast(range, from, unit + 1), range.length + 1) : EMPTY;
    }

    private Range narrowUnit(Range range, int unit) {
        long[] following = followers[corpus.unit(positions[range.from])];
        int at = Arrays.binarySearch(following, IntPairs.of(unit, 0));
        at = at < 0 ? -at - 1 : at;
        if (at == following.length || IntPairs.first(following[at]) != unit) {
            return EMPTY;
        }
        int to = at + 1 < following.length ? IntPairs.second(following[at + 1]) : range.to;
        return new Range(IntPairs.second(following[at]), to, 2);
    }

    /** The parts of a range that go on with one more unit, where they hold at least {@code minimum} entries. */
    public List<Range> continuations(Range range, int minimum) {
        List<Range> found = new ArrayList<>();
        int from = range.from;
        while (range.length < MAX_LENGTH && from < range.to) {
            int unit = unitAfter(range, from);
            int to = range.length == 1 ? narrowUnit(range, unit).to : firstAtLeast(range, from, unit + 1);
            if (to - from >= minimum && !corpus.alphabet().isMark(unit)) {
                found.add(new Range(from, to, range.length + 1));
            }
            from = to;
        }
        return found;
    }

    /** The occurrences of a key: one range for each way that the text cuts it into units, as in 7-11 and 711. */
    public List<Range> find(String key) {
        List<Range> found = new ArrayList<>(1);
        if (!key.isEmpty()) {
            find(key, 0, all(), found);
        }
        return found;
    }

    private void find(String key, int from, Range range, List<Range> found) {
        if (from == key.length()) {
            found.add(range);
            return;
        }
        int last = Character.isIdeographic(key.charAt(from)) ? from + 1 : key.length();
        for (int to = from + 1; to <= last; to++) {
            Range next = narrow(range, corpus.alphabet().idOf(key.substring(from, to)));
            if (next.count() > 0) {
                find(key, to, next, found);
            }
        }
    }

    private int unitAfter(Range range, int entry) {
        return corpus.unit(positions[entry] + range.length);
    }

    private int firstAtLeast(Range range, int from, int unit) {
        int low = from;
        int high = range.to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (unitAfter(range, middle) < unit) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
