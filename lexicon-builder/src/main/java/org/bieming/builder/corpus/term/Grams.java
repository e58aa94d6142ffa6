package org.bieming.builder.corpus.term;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntPredicate;
import org.bieming.builder.corpus.IntPairs;
import org.bieming.builder.work.Workers;

/**
 * The runs of words that recur in a corpus, numbered and counted. The first ids are those of the words themselves.
 *
 * <p>Each word's occurrences are sorted by the word that follows, and each large enough group by the next. So the many
 * runs that occur once or twice are never stored.
 */
final class Grams {
    static final int MIN_COUNT = 3;
    static final int MAX_WORDS = 4;
    static final int NONE = -1;

    /** The last word of a gram, and the longer grams that start with it. */
    private record Branch(int word, int count, int example, List<Branch> longer) {}

    private final Words words;
    private final IntPredicate mayJoin;
    private final Long2IntOpenHashMap longerGram = new Long2IntOpenHashMap();
    private final IntArrayList counts = new IntArrayList();
    private final IntArrayList examples = new IntArrayList();
    private final IntArrayList lengths = new IntArrayList();
    private final IntArrayList parents = new IntArrayList();

    /** {@code mayJoin} tells whether the word at a position can be in a run. It refuses the last of the corpus. */
    Grams(Words words, int positions, IntPredicate mayJoin, Workers workers) {
        this.words = words;
        this.mayJoin = mayJoin;
        longerGram.defaultReturnValue(NONE);
        int[] firsts = new int[words.size() + 1];
        for (int word = 0; word < words.size(); word++) {
            add(words.count(word), NONE, NONE);
            firsts[word + 1] = firsts[word] + (words.isMark(word) ? 0 : words.count(word));
        }
        int[] byWord = new int[firsts[words.size()]];
        int[] ends = firsts.clone();
        for (int position = 0; position < positions; position = words.endOf(position)) {
            if (mayJoin.test(position)) {
                byWord[ends[words.at(position)]++] = position;
            }
        }
        AtomicReferenceArray<List<Branch>> trees = new AtomicReferenceArray<>(words.size());
        workers.forEach(
                words.size(),
                word -> trees.set(word, branches(Arrays.copyOfRange(byWord, firsts[word], ends[word]), 1)));
        for (int word = 0; word < words.size(); word++) {
            number(word, trees.get(word));
        }
    }

    /** How the gram of {@code length} words that starts at these positions goes on. */
    private List<Branch> branches(int[] starts, int length) {
        if (starts.length < MIN_COUNT || length == MAX_WORDS) {
            return List.of();
        }
        long[] followed = new long[starts.length];
        int size = 0;
        for (int start : starts) {
            int next = start;
            for (int i = 0; i < length; i++) {
                next = words.endOf(next);
            }
            if (mayJoin.test(next)) {
                followed[size++] = IntPairs.of(words.at(next), start);
            }
        }
        IntPairs.sortByFirst(followed, 0, size);
        List<Branch> branches = new ArrayList<>();
        for (int from = 0, to = 0; from < size; from = to) {
            int word = IntPairs.first(followed[from]);
            while (to < size && IntPairs.first(followed[to]) == word) {
                to++;
            }
            if (to - from >= MIN_COUNT) {
                int[] group = new int[to - from];
                for (int i = 0; i < group.length; i++) {
                    group[i] = IntPairs.second(followed[from + i]);
                }
                branches.add(new Branch(word, group.length, group[0], branches(group, length + 1)));
            }
        }
        return branches;
    }

    private void number(int gram, List<Branch> branches) {
        for (Branch branch : branches) {
            int id = size();
            longerGram.put(IntPairs.of(gram, branch.word), id);
            add(branch.count, branch.example, gram);
            number(id, branch.longer);
        }
    }

    private void add(int count, int example, int parent) {
        counts.add(count);
        examples.add(example);
        lengths.add(parent == NONE ? 1 : length(parent) + 1);
        parents.add(parent);
    }

    int size() {
        return counts.size();
    }

    int count(int gram) {
        return counts.getInt(gram);
    }

    /** In words. */
    int length(int gram) {
        return lengths.getInt(gram);
    }

    /** A position at which a gram of several words starts. */
    int example(int gram) {
        return examples.getInt(gram);
    }

    /** The gram without its last word, or {@link #NONE} for a word. */
    int shorter(int gram) {
        return parents.getInt(gram);
    }

    /** The gram followed by a word, or {@link #NONE} if that is too rare or too long. */
    int longer(int gram, int word) {
        return longerGram.get(IntPairs.of(gram, word));
    }
}
