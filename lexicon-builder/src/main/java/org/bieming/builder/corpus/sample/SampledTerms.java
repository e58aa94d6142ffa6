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
    static final int WORD_SLOTS = 1 << 20;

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
                if (end - start > 1 && Character.isLetter(text[start]) && jieba.frequency(text, start, end) == 0) {
                    found.add(slot(text, start, end));
                }
            });
            return found;
        }

        private static int slot(char[] text, int start, int end) {
            int hash = 0;
            for (int i = start; i < end; i++) {
                hash = HashCommon.murmurHash3(hash + text[i]);
            }
            return hash & (WORD_SLOTS - 1);
        }
    }
}
