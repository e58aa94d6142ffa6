package org.bieming.segment;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bieming.Resources;
import org.bieming.text.Folding;

/** Folded words with their frequencies and parts of speech. Immutable once made. */
final class Dictionary {
    /** The frequency under which a word that stays whole is stored. */
    static final int WHOLE = Trie.MAX_FREQUENCY;

    private static final int REMOVED = WHOLE - 1;

    /** Jieba's dictionary has about 490,000. */
    private static final int STANDARD_PREFIXES = 1 << 19;

    final Trie trie;
    private final char[] tagOfNode;
    private final List<String> tags = new ArrayList<>();
    private long total;
    private boolean removesAny;

    private Dictionary(int prefixes) {
        trie = new Trie(prefixes);
        tagOfNode = new char[trie.nodeLimit()];
    }

    /** Jieba's own. Entries that fold alike add their frequencies and take the tag of the commonest. */
    static Dictionary standard() {
        Dictionary dictionary = new Dictionary(STANDARD_PREFIXES);
        char[] lines = Resources.text(Dictionary.class, "dict.txt").toCharArray();
        Trie tagNames = new Trie(1 << 8);
        for (int at = 0; at < lines.length; ) {
            at = dictionary.addLine(lines, at, tagNames);
        }
        return dictionary;
    }

    /** Of two entries for one word, the later counts. */
    static Dictionary of(Collection<UserWord> words) {
        Dictionary dictionary = new Dictionary(
                words.stream().mapToInt(word -> word.text().length() - 1).sum());
        Map<String, Integer> tagNumbers = new HashMap<>();
        for (UserWord word : words) {
            char[] text = Folding.fold(word.text()).toCharArray();
            int node = dictionary.trie.add(text, 0, text.length);
            dictionary.trie.setFrequency(
                    node,
                    switch (word.frequency()) {
                        case UserWord.WHOLE -> WHOLE;
                        case UserWord.REMOVED -> REMOVED;
                        default -> Math.min(word.frequency(), REMOVED - 1);
                    });
            dictionary.removesAny |= word.frequency() == UserWord.REMOVED;
            dictionary.tagOfNode[node] = (char) (int) tagNumbers.computeIfAbsent(word.tag(), dictionary::addTag);
        }
        return dictionary;
    }

    /** The sum of the standard dictionary's frequencies. */
    long total() {
        return total;
    }

    /** Whether the user has said that {@code text[from, to)} is no word. */
    boolean removes(char[] text, int from, int to) {
        int node = removesAny ? trie.find(text, from, to) : Trie.NONE;
        return node != Trie.NONE && trie.frequency(node) == REMOVED;
    }

    /** A sink for the words that a model finds in the text, which passes on a removed one character by character. */
    WordSink cuttingRemoved(char[] text, WordSink sink) {
        if (!removesAny) {
            return sink;
        }
        return (start, end) -> {
            int step = removes(text, start, end) ? 1 : end - start;
            for (int at = start; at < end; at += step) {
                sink.word(at, at + step);
            }
        };
    }

    String tag(int node) {
        return tags.get(tagOfNode[node]);
    }

    /**
     * Adds the line {@code word frequency tag} and returns the start of the next. No string is made for a line, since
     * this loop is most of the segmenter's start-up: {@code tagNames} numbers the tags in place, from 1.
     */
    private int addLine(char[] lines, int start, Trie tagNames) {
        int at = start;
        while (lines[at] != ' ') {
            at++;
        }
        Folding.fold(lines, start, at);
        int node = trie.add(lines, start, at);
        int frequency = 0;
        for (at++; lines[at] != ' '; at++) {
            frequency = 10 * frequency + lines[at] - '0';
        }
        int tagStart = ++at;
        while (lines[at] != '\n') {
            at++;
        }
        int tagNode = tagNames.add(lines, tagStart, at);
        if (tagNames.frequency(tagNode) == 0) {
            tagNames.setFrequency(tagNode, 1 + addTag(new String(lines, tagStart, at - tagStart)));
        }
        if (frequency > trie.frequency(node)) {
            tagOfNode[node] = (char) (tagNames.frequency(tagNode) - 1);
        }
        trie.setFrequency(node, trie.frequency(node) + frequency);
        total += frequency;
        return at + 1;
    }

    private int addTag(String tag) {
        tags.add(tag);
        return tags.size() - 1;
    }
}
