package org.bieming.builder.corpus;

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
    }

    private static final Range EMPTY = new Range(0, 0, 0);

    private final Corpus corpus;
    private final int[] unitStarts;
    private final int[] positions;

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
        workers.forEach(alphabet.size(), this::sortBucket);
    }

    private void sortBucket(int unit) {
        int from = unitStarts[unit];
        long[] entries = new long[unitStarts[unit + 1] - from];
        Arrays.setAll(entries, i -> positions[from + i]);
        sort(entries, 0, entries.length, 1);
        for (int i = 0; i < entries.length; i++) {
            positions[from + i] = (int) entries[i];
        }
    }

    /** An entry holds its position in the low half, and the unit that it is being sorted by in the high half. */
    private void sort(long[] entries, int from, int to, int depth) {
        for (int i = from; i < to; i++) {
            int position = (int) entries[i];
            entries[i] = (long) corpus.unit(position + depth) << Integer.SIZE | position;
        }
        Arrays.sort(entries, from, to);
        int start = from;
        while (depth + 1 < MAX_LENGTH && start < to) {
            int unit = (int) (entries[start] >>> Integer.SIZE);
            int end = start + 1;
            while (end < to && entries[end] >>> Integer.SIZE == unit) {
                end++;
            }
            if (end - start > 1 && !corpus.alphabet().isMark(unit)) {
                sort(entries, start, end, depth + 1);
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
        int from = firstAtLeast(range, range.from, unit);
        boolean found = from < range.to && unitAfter(range, from) == unit;
        return found ? new Range(from, firstAtLeast(range, from, unit + 1), range.length + 1) : EMPTY;
    }

    /** The parts of a range that go on with one more unit, where they hold at least {@code minimum} entries. */
    public List<Range> continuations(Range range, int minimum) {
        List<Range> found = new ArrayList<>();
        int from = range.from;
        while (range.length < MAX_LENGTH && from < range.to) {
            int unit = unitAfter(range, from);
            int to = firstAtLeast(range, from, unit + 1);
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
