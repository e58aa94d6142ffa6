package org.bieming.builder.corpus.sample;

import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconBuilder;
import org.bieming.lexicon.LexiconFile;
import org.bieming.lexicon.Matcher;

/** Terms to find in text as a search would, in a form that can be sent to another machine. */
public record SearchedSpellings(byte[] lexiconFile) implements Serializable {
    /** Each must have something to search for. */
    public static SearchedSpellings of(Collection<String> terms) {
        LexiconBuilder builder = new LexiconBuilder();
        terms.forEach(builder::name);
        return new SearchedSpellings(LexiconFile.bytes(builder.build()));
    }

    public Finder finder() {
        return new Finder(LexiconFile.read(lexiconFile, "the terms to count"));
    }

    /** Terms are numbered from 0, and two spellings of one term share a number. */
    public record Finder(Lexicon lexicon) {
        public int size() {
            return lexicon.counts().names();
        }

        public int idOf(String term) {
            return Objects.requireNonNull(lexicon.find(term), term).id();
        }

        /** Overlapping matches included. */
        public List<Matcher.Match> in(String text) {
            return text.isEmpty()
                    ? List.of()
                    : Matcher.all(lexicon, text).stream()
                            .filter(Matcher.Match::exact)
                            .toList();
        }
    }
}
