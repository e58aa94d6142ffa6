package org.bieming.builder.corpus.term;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.IntPairs;
import org.bieming.builder.corpus.Spans;

/** The mentions of several terms in corpus order, each with its owner. Where two overlap, the longer one is kept. */
public final class MentionMap {
    private static final int BLOCK_BITS = 7;

    private final long[] spans;
    private final int[] owners;
    private final BitSet covered = new BitSet();

    /** For each block of positions, the first mention that ends after its start. */
    private final int[] firstOfBlock;

    /** An owner is an index into {@code spansByOwner}. */
    public MentionMap(List<long[]> spansByOwner) {
        LongArrayList all = new LongArrayList();
        IntArrayList allOwners = new IntArrayList();
        for (int owner = 0; owner < spansByOwner.size(); owner++) {
            for (long span : spansByOwner.get(owner)) {
                all.add(span);
                allOwners.add(owner);
            }
        }
        int[] order = IntStream.range(0, all.size()).toArray();
        IntArrays.mergeSort(order, (a, b) -> Spans.length(all.getLong(b)) - Spans.length(all.getLong(a)));
        LongArrayList kept = new LongArrayList();
        for (int i : order) {
            if (!touches(all.getLong(i))) {
                covered.set(Spans.start(all.getLong(i)), Spans.end(all.getLong(i)));
                kept.add(IntPairs.of(Spans.start(all.getLong(i)), i));
            }
        }
        long[] byStart = kept.toLongArray();
        IntPairs.sortByFirst(byStart, 0, byStart.length);
        spans = Arrays.stream(byStart)
                .map(one -> all.getLong(IntPairs.second(one)))
                .toArray();
        owners = Arrays.stream(byStart)
                .mapToInt(one -> allOwners.getInt(IntPairs.second(one)))
                .toArray();
        firstOfBlock = new int[(covered.length() >> BLOCK_BITS) + 1];
        for (int block = 0, mention = 0; block < firstOfBlock.length; block++) {
            while (mention < spans.length && Spans.end(spans[mention]) <= block << BLOCK_BITS) {
                mention++;
            }
            firstOfBlock[block] = mention;
        }
    }

    public int size() {
        return spans.length;
    }

    public long span(int mention) {
        return spans[mention];
    }

    public int owner(int mention) {
        return owners[mention];
    }

    /** The spans that each owner kept. */
    public List<long[]> byOwner(int ownerCount) {
        List<LongArrayList> lists = IntStream.range(0, ownerCount)
                .mapToObj(i -> new LongArrayList())
                .toList();
        for (int mention = 0; mention < spans.length; mention++) {
            lists.get(owners[mention]).add(spans[mention]);
        }
        return lists.stream().map(LongArrayList::toLongArray).toList();
    }

    /** The first mention that ends after a position, or {@link #size()}. */
    public int firstEndingAfter(int position) {
        int block = position >> BLOCK_BITS;
        int mention = block < firstOfBlock.length ? firstOfBlock[block] : spans.length;
        while (mention < spans.length && Spans.end(spans[mention]) <= position) {
            mention++;
        }
        return mention;
    }

    /** Whether a span is only a part of some mention, or cuts into one. */
    public boolean swallows(long span) {
        if (!touches(span)) {
            return false;
        }
        for (int i = firstEndingAfter(Spans.start(span)); i < size() && Spans.start(spans[i]) < Spans.end(span); i++) {
            if (Spans.start(spans[i]) < Spans.start(span) || Spans.end(spans[i]) > Spans.end(span)) {
                return true;
            }
        }
        return false;
    }

    /** Those of the spans that it does not {@linkplain #swallows swallow}. */
    public long[] outside(long[] some) {
        long[] kept = new long[some.length];
        int size = 0;
        for (long span : some) {
            kept[size] = span;
            size += swallows(span) ? 0 : 1;
        }
        return size == some.length ? some : Arrays.copyOf(kept, size);
    }

    public boolean covers(int position) {
        return covered.get(position);
    }

    private boolean touches(long span) {
        for (int position = Spans.start(span); position < Spans.end(span); position++) {
            if (covered.get(position)) {
                return true;
            }
        }
        return false;
    }
}
