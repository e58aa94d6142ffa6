package org.bieming.segment;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.bieming.text.Folding;

/**
 * Cuts text into words. Every character but white space lies in exactly one word; punctuation marks and emoji are words
 * too. Only a user word can hold a space. Implementations are immutable and safe to share between threads.
 */
public interface Segmenter {
    /** Cuts {@code folded[from, to)}, which has been through {@link Folding}. This is the fast form. */
    void cut(char[] folded, int from, int to, WordSink sink);

    /** The words of any text, with their offsets and parts of speech. */
    List<Word> tagged(CharSequence text);

    /** A segmenter that knows these words too. This one is unchanged. */
    Segmenter withUserWords(Collection<UserWord> words);

    /** A segmenter that also keeps these words whole. This one is unchanged. */
    default Segmenter withWords(Collection<String> words) {
        return withUserWords(words.stream().map(UserWord::whole).toList());
    }

    /** The words of any text, as it spells them. */
    default List<String> words(CharSequence text) {
        String source = text.toString();
        char[] folded = source.toCharArray();
        Folding.fold(folded, 0, folded.length);
        List<String> words = new ArrayList<>(folded.length);
        cut(folded, 0, folded.length, (start, end) -> words.add(source.substring(start, end)));
        return words;
    }
}
