package org.bieming.builder.corpus.sample;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.io.Serializable;
import java.util.List;
import org.bieming.lexicon.Matcher;
import org.bieming.segment.Jieba;
import org.bieming.text.Folding;

/**
 * The terms that a sample keeps contexts for: the catalogue's names, and the words that the general dictionary lacks,
 * which is where nicknames and model codes are. A word is known only by the slot that its hash gives it, so counts take
 * the same room for any vocabulary. Words that share a slot count as one.
 */
record SampledTerms(List<String> names, SearchedSpellings spellings) implements Serializable {
    /** The first slots are for the words that the dictionary lacks, and the rest for its own. */
    static final int UNLISTED_SLOTS = 1 << 20;

    private static final int LISTED_SLOTS = 1 << 18;
    static final int SLOTS = UNLISTED_SLOTS + LISTED_SLOTS;

    static SampledTerms of(List<String> names) {
        return new SampledTerms(List.copyOf(names), SearchedSpellings.of(names));
    }

    Reader reader() {
        return new Reader(spellings.finder(), Jieba.standard().withWords(names));
    }

    record Reader(SearchedSpellings.Finder finder, Jieba jieba) {
        /** The numbers of the names in the passage or its title. */
        IntSet names(Passage passage) {
            IntSet found = new IntOpenHashSet(2);
            for (String field : List.of(passage.title(), passage.text())) {
                Matcher.longest(finder.in(field))
                        .forEach(match -> found.add(match.entry().id()));
            }
            return found;
        }

        /** The slots of the words in the passage. */
        IntSet words(Passage passage) {
            char[] text = passage.text().toCharArray();
            Folding.fold(text, 0, text.length);
            IntSet found = new IntOpenHashSet();
            jieba.cut(text, 0, text.length, (start, end) -> {
                if (end - start > 1 && Character.isLetter(text[start])) {
                    int hash = hash(text, start, end);
                    found.add(
                            jieba.frequency(text, start, end) == 0
                                    ? hash & (UNLISTED_SLOTS - 1)
                                    : UNLISTED_SLOTS + (hash & (LISTED_SLOTS - 1)));
                }
            });
            return found;
        }

        private static int hash(char[] text, int start, int end) {
            int hash = 0;
            for (int i = start; i < end; i++) {
                hash = HashCommon.murmurHash3(hash + text[i]);
            }
            return hash;
        }
    }
}
