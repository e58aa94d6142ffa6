package org.bieming.segment;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bieming.text.Folding;
import org.jspecify.annotations.Nullable;

/**
 * Jieba's precise mode: the likeliest path through all dictionary words, then a hidden Markov model over the characters
 * that the path leaves single.
 *
 * <pre>{@code
 * Jieba.standard().withWords(List.of("SK-II")).words("SK-II的青春露")
 * }</pre>
 *
 * <p>The dictionary is folded, so Traditional text is cut as its Simplified twin is. No dictionary word starts or ends
 * inside a run of letters or of digits. Instances with different user words share the standard data and nothing else.
 */
public final class Jieba implements Segmenter {
    /** About how many words of general Chinese a {@link #frequency(CharSequence)} was counted in. */
    public static final double DICTIONARY_WORDS = 60e6;

    /** A step of the path is {@code score << LENGTH_BITS | length}, so that of two equal paths the longer word wins. */
    private static final int LENGTH_BITS = 8;

    private static final long LENGTH_MASK = (1L << LENGTH_BITS) - 1;

    /** Scores are logarithms in fixed point: sums are exact, so a cut does not depend on how much text follows. */
    private static final int SCALE = 1 << 16;

    /** For each character of a word that stays whole; far more than any other choice nearby can gain. */
    private static final long WHOLE_BONUS = 256L * SCALE;

    /** Holds a JDK type only, so that a server's threads do not keep this class's loader alive. */
    private static final ThreadLocal<long[]> SCRATCH = ThreadLocal.withInitial(() -> new long[4096]);

    private final Standard standard;
    private final List<UserWord> userWords;
    private final @Nullable Dictionary user;
    private final boolean findsNewWords;

    /** What all instances share. It loads on first use. */
    private static final class Standard {
        static final Jieba JIEBA = new Jieba(new Standard(), List.of(), true);

        final Dictionary dictionary = Dictionary.standard();
        final Hmm hmm = new Hmm();
        final long logTotal = log(dictionary.total());

        /** The logarithms of nearly all frequencies. */
        final int[] logs = IntStream.range(0, 1 << 16)
                .map(frequency -> (int) log(frequency))
                .toArray();

        long scoreOf(int frequency) {
            return (frequency < logs.length ? logs[frequency] : log(frequency)) - logTotal;
        }
    }

    private Jieba(Standard standard, List<UserWord> userWords, boolean findsNewWords) {
        this.standard = standard;
        this.userWords = userWords;
        this.user = userWords.isEmpty() ? null : Dictionary.of(userWords);
        this.findsNewWords = findsNewWords;
    }

    /** The segmenter with Jieba's own dictionary and no user words. */
    public static Jieba standard() {
        return Standard.JIEBA;
    }

    @Override
    public Jieba withUserWords(Collection<UserWord> words) {
        return new Jieba(
                standard, Stream.concat(userWords.stream(), words.stream()).toList(), findsNewWords);
    }

    @Override
    public Jieba withWords(Collection<String> words) {
        return (Jieba) Segmenter.super.withWords(words);
    }

    /** A segmenter that cuts by the dictionaries alone, leaving the characters of an unlisted word single. */
    public Jieba withoutHmm() {
        return new Jieba(standard, userWords, false);
    }

    /** How often the word occurs in general Chinese, among {@link #DICTIONARY_WORDS}; 0 if unlisted. User words do not count. */
    public int frequency(CharSequence word) {
        char[] folded = Folding.fold(word).toCharArray();
        return frequency(folded, 0, folded.length);
    }

    /** The same for {@code folded[from, to)}, without allocating. */
    public int frequency(char[] folded, int from, int to) {
        Trie trie = standard.dictionary.trie;
        int node = trie.find(folded, from, to);
        return node == Trie.NONE ? 0 : trie.frequency(node);
    }

    /**
     * The word's part of speech. One that no dictionary lists is {@code nz} if it is Chinese, {@code eng} if it starts
     * with a letter, {@code m} if with a digit, and otherwise {@code x}.
     */
    public String tag(CharSequence word) {
        char[] folded = Folding.fold(word).toCharArray();
        return tag(folded, 0, folded.length);
    }

    /** The same for {@code folded[from, to)}, without allocating. */
    public String tag(char[] folded, int from, int to) {
        if (user != null) {
            int node = user.trie.find(folded, from, to);
            if (node != Trie.NONE) {
                return user.tag(node);
            }
        }
        int node = standard.dictionary.trie.find(folded, from, to);
        if (node != Trie.NONE) {
            return standard.dictionary.tag(node);
        }
        char first = from < to ? folded[from] : ' ';
        return Hmm.knows(first) ? UserWord.PROPER_NOUN : OtherScripts.tag(first);
    }

    @Override
    public List<Word> tagged(CharSequence text) {
        String source = text.toString();
        char[] folded = Folding.fold(source).toCharArray();
        List<Word> words = new ArrayList<>();
        cut(folded, 0, folded.length, (start, end) -> {
            words.add(new Word(source.substring(start, end), start, end, tag(folded, start, end)));
        });
        return words;
    }

    /** Allocates nothing for a text of under 4,096 characters. */
    @Override
    public void cut(char[] folded, int from, int to, WordSink sink) {
        long[] shared = SCRATCH.get();
        // The last slot marks the array as taken, in case the sink itself cuts some text.
        int taken = shared.length - 1;
        long[] path = to - from < taken && shared[taken] == 0 ? shared : new long[to - from + 1];
        shared[taken]++;
        try {
            findPath(folded, from, to, path);
            follow(folded, from, to, path, sink);
        } finally {
            shared[taken]--;
        }
    }

    /** Fills {@code path[i - from]} with the first step of the best path from {@code i} to the end. */
    private void findPath(char[] text, int from, int to, long[] path) {
        path[to - from] = 0;
        for (int i = to - 1; i >= from; i--) {
            long best = Long.MIN_VALUE;
            if (i == from || !OtherScripts.joined(text, i)) {
                best = bestStep(standard.dictionary.trie, text, i, to, path, from);
                if (user != null) {
                    best = Math.max(best, bestStep(user.trie, text, i, to, path, from));
                }
            }
            path[i - from] = best == Long.MIN_VALUE ? step(-standard.logTotal, 1, path[i + 1 - from]) : best;
        }
    }

    private long bestStep(Trie trie, char[] text, int start, int to, long[] path, int origin) {
        long best = Long.MIN_VALUE;
        int node = text[start];
        for (int end = start + 1; node != Trie.NONE; end++) {
            int frequency = trie.frequency(node);
            if (frequency > 0
                    && (end == to || !OtherScripts.joined(text, end))
                    && (user == null || !user.removes(text, start, end))) {
                int length = end - start;
                long score = frequency == Dictionary.WHOLE
                        ? WHOLE_BONUS * length - WHOLE_BONUS / 2
                        : standard.scoreOf(frequency);
                best = Math.max(best, step(score, length, path[end - origin]));
            }
            node = end < to ? trie.next(node, text[end]) : Trie.NONE;
        }
        return best;
    }

    private static long step(long score, int length, long rest) {
        return (score << LENGTH_BITS) + (rest & ~LENGTH_MASK) + length;
    }

    private static long log(long frequency) {
        return (long) (Math.log((double) frequency) * SCALE);
    }

    private void follow(char[] text, int from, int to, long[] path, WordSink sink) {
        int singles = from;
        for (int i = from; i < to; ) {
            int end = i + (int) (path[i - from] & LENGTH_MASK);
            if (end - i > 1 || isWholeCharacter(text, i, from, to)) {
                cutSingles(text, singles, i, path, from, sink);
                sink.word(i, end);
                singles = end;
            }
            i = end;
        }
        cutSingles(text, singles, to, path, from, sink);
    }

    private boolean isWholeCharacter(char[] text, int at, int from, int to) {
        return user != null
                && user.trie.frequency(text[at]) == Dictionary.WHOLE
                && (at == from || !OtherScripts.joined(text, at))
                && (at + 1 == to || !OtherScripts.joined(text, at + 1));
    }

    /** Cuts a stretch in which the path found no word of two characters or more. Its part of the path is used up. */
    private void cutSingles(char[] text, int from, int to, long[] path, int origin, WordSink sink) {
        for (int start = from; start < to; ) {
            int end = start + 1;
            if (Hmm.knows(text[start])) {
                end = Hmm.runEnd(text, start, to);
                if (findsNewWords && end - start > 1 && frequency(text, start, end) == 0) {
                    standard.hmm.cut(
                            text,
                            start,
                            end,
                            path,
                            start - origin,
                            user == null ? sink : user.cuttingRemoved(text, sink));
                } else {
                    // A listed word that the path chose to cut stays cut.
                    for (int i = start; i < end; i++) {
                        sink.word(i, i + 1);
                    }
                }
            } else if (!Character.isWhitespace(text[start])) {
                end = OtherScripts.wordEnd(text, start, to);
                sink.word(start, end);
            }
            start = end;
        }
    }
}
