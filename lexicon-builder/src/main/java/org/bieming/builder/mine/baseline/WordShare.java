package org.bieming.builder.mine.baseline;

import java.util.BitSet;
import org.bieming.builder.corpus.word.Sentences;
import org.bieming.builder.vectors.cooccurrence.Cooccurrence;

/** The paper's test of subject: a post is about a name when over half of its words are in the name's set. */
public final class WordShare {
    public static final double THRESHOLD = 0.5;

    /** The words that keep a name company most closely. Without a limit, a common name's set is the whole language. */
    public static final int SET_SIZE = 1000;

    private final boolean[] set;

    /** Takes the co-occurrence set of {@code name} from counts by post. */
    public WordShare(Cooccurrence posts, int name, int setSize) {
        set = new boolean[posts.text().vocabularySize()];
        set[name] = true;
        for (int word : posts.companions(name, setSize)) {
            set[word] = true;
        }
    }

    /** The part of {@code words[from, to)} that is in the set. */
    public double of(int[] words, int from, int to) {
        int shared = 0;
        for (int i = from; i < to; i++) {
            shared += set[words[i]] ? 1 : 0;
        }
        return shared == 0 ? 0 : (double) shared / (to - from);
    }

    /** Every word of the posts that pass the test. */
    BitSet candidatesIn(Sentences posts) {
        BitSet candidates = new BitSet();
        for (int post = 0; post < posts.count(); post++) {
            if (of(posts.words(), posts.start(post), posts.end(post)) > THRESHOLD) {
                for (int i = posts.start(post); i < posts.end(post); i++) {
                    candidates.set(posts.words()[i]);
                }
            }
        }
        return candidates;
    }
}
