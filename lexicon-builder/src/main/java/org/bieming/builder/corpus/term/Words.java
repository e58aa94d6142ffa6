package org.bieming.builder.corpus.term;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.Alphabet;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.SuffixIndex;
import org.bieming.builder.work.Workers;
import org.bieming.segment.Jieba;

/** The corpus cut into numbered words. A word of one unit has that unit's id, and a mark is a word too. */
public final class Words {
    public static final int ABSENT = -1;

    private final Corpus corpus;
    private final int[] wordAt;
    private final List<String> keys = new ArrayList<>();
    private final Object2IntOpenHashMap<String> ids = new Object2IntOpenHashMap<>();
    private final int[] counts;
    private final long total;

    /** A word begins at each position that is not {@code joined} to the one before. */
    Words(Corpus corpus, BitSet joined) {
        this.corpus = corpus;
        Alphabet alphabet = corpus.alphabet();
        ids.defaultReturnValue(ABSENT);
        for (int unit = 0; unit < alphabet.size(); unit++) {
            keys.add(alphabet.text(unit));
            if (!alphabet.isMark(unit)) {
                ids.put(alphabet.text(unit), unit);
            }
        }
        wordAt = new int[corpus.size()];
        IntArrayList tally = IntArrayList.wrap(new int[alphabet.size()]);
        Long2IntOpenHashMap byHash = new Long2IntOpenHashMap();
        byHash.defaultReturnValue(ABSENT);
        int start = 0;
        while (start < corpus.size()) {
            int word = corpus.unit(start);
            long hash = word;
            int end = start + 1;
            for (; joined.get(end); end++) {
                hash = HashCommon.murmurHash3(hash + 1) + corpus.unit(end);
                wordAt[end] = ABSENT;
            }
            if (end - start > 1) {
                word = byHash.get(hash);
                if (word == ABSENT) {
                    word = number(corpus.key(Spans.of(start, end)));
                    byHash.put(hash, word);
                    if (word == tally.size()) {
                        tally.add(0);
                    }
                }
            }
            wordAt[start] = word;
            tally.elements()[word]++;
            start = end;
        }
        counts = tally.toIntArray();
        total = tally.intStream().asLongStream().sum();
    }

    /** The words of Jieba's precise mode, with the names whole and no phrases found. */
    public static Words byJieba(Corpus corpus, List<String> names, Workers workers) {
        WordCuts cuts = new WordCuts(corpus, Jieba.standard().withWords(names), workers);
        List<long[]> mentions = new ArrayList<>();
        if (!names.isEmpty()) {
            SuffixIndex index = new SuffixIndex(corpus, workers);
            names.forEach(name -> mentions.add(cuts.outsideWords(Occurrences.ofSpelling(corpus, index, name))));
        }
        return new Words(corpus, cuts.joined(new MentionMap(mentions)));
    }

    private int number(String key) {
        if (ids.putIfAbsent(key, keys.size()) == ABSENT) {
            keys.add(key);
        }
        return ids.getInt(key);
    }

    /** The number of distinct words. */
    public int size() {
        return counts.length;
    }

    /** The number of words in the corpus. */
    public long total() {
        return total;
    }

    public String key(int word) {
        return keys.get(word);
    }

    /** The word with this key, or {@link #ABSENT}. */
    public int idOf(String key) {
        return ids.getInt(key);
    }

    public int count(int word) {
        return word == ABSENT ? 0 : counts[word];
    }

    public boolean isMark(int word) {
        return word < corpus.alphabet().size() && corpus.alphabet().isMark(word);
    }

    /** The words seen at least so often, marks apart, the most frequent first. */
    public int[] frequent(int minimum) {
        IntArrayList found = IntArrayList.toList(
                IntStream.range(0, size()).filter(word -> counts[word] >= minimum && !isMark(word)));
        found.sort((a, b) -> counts[b] - counts[a]);
        return found.toIntArray();
    }

    /** The word that begins at a position, or {@link #ABSENT} inside one. */
    public int at(int position) {
        return wordAt[position];
    }

    /** The start of the word that holds a position. */
    public int startOf(int position) {
        int start = position;
        while (wordAt[start] == ABSENT) {
            start--;
        }
        return start;
    }

    /** The position after the word that holds a position. */
    public int endOf(int position) {
        int end = position + 1;
        while (end < wordAt.length && wordAt[end] == ABSENT) {
            end++;
        }
        return end;
    }
}
