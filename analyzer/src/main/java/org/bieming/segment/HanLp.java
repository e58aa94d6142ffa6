package org.bieming.segment;

import com.hankcs.hanlp.HanLP;
import com.hankcs.hanlp.seg.Segment;
import com.hankcs.hanlp.seg.common.Term;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.bieming.text.Folding;

/**
 * HanLP's Viterbi segmenter. It is given the runs of Chinese characters alone, so that other scripts and emoji are cut
 * as {@link Jieba} cuts them. User words are kept out of HanLP's dictionary, which the whole JVM shares: they are found
 * first, leftmost and longest, and all stay whole.
 */
final class HanLp implements Segmenter {
    private final Segment segment = HanLP.newSegment();
    private final List<UserWord> userWords;
    private final Dictionary user;

    private interface TaggedSink {
        void word(int start, int end, String tag);
    }

    HanLp() {
        this(List.of());
    }

    private HanLp(List<UserWord> userWords) {
        this.userWords = userWords;
        this.user = Dictionary.of(userWords);
    }

    @Override
    public Segmenter withUserWords(Collection<UserWord> words) {
        return new HanLp(Stream.concat(userWords.stream(), words.stream()).toList());
    }

    @Override
    public void cut(char[] folded, int from, int to, WordSink sink) {
        cutAndTag(folded, from, to, (start, end, tag) -> sink.word(start, end));
    }

    @Override
    public List<Word> tagged(CharSequence text) {
        String source = text.toString();
        List<Word> words = new ArrayList<>();
        cutAndTag(Folding.fold(source).toCharArray(), 0, source.length(), (start, end, tag) -> {
            words.add(new Word(source.substring(start, end), start, end, tag));
        });
        return words;
    }

    private void cutAndTag(char[] text, int from, int to, TaggedSink sink) {
        int rest = from;
        for (int start = from; start < to; ) {
            int end = start > from && OtherScripts.joined(text, start) ? start : userWordEnd(text, start, to);
            if (end > start) {
                cutBetweenUserWords(text, rest, start, sink);
                sink.word(start, end, user.tag(user.trie.find(text, start, end)));
                rest = end;
            }
            start = Math.max(end, start + 1);
        }
        cutBetweenUserWords(text, rest, to, sink);
    }

    private int userWordEnd(char[] text, int start, int to) {
        int longest = start;
        int node = text[start];
        for (int end = start + 1; node != Trie.NONE; end++) {
            if (user.trie.frequency(node) > 0
                    && !user.removes(text, start, end)
                    && (end == to || !OtherScripts.joined(text, end))) {
                longest = end;
            }
            node = end < to ? user.trie.next(node, text[end]) : Trie.NONE;
        }
        return longest;
    }

    private void cutBetweenUserWords(char[] text, int from, int to, TaggedSink sink) {
        for (int start = from; start < to; ) {
            int end = start + 1;
            if (Hmm.knows(text[start])) {
                end = Hmm.runEnd(text, start, to);
                for (Term term : segment.seg(new String(text, start, end - start))) {
                    user.cuttingRemoved(text, (first, last) -> sink.word(first, last, String.valueOf(term.nature)))
                            .word(start, start + term.length());
                    start += term.length();
                }
            } else if (!Character.isWhitespace(text[start])) {
                end = OtherScripts.wordEnd(text, start, to);
                sink.word(start, end, OtherScripts.tag(text[start]));
            }
            start = end;
        }
    }
}
