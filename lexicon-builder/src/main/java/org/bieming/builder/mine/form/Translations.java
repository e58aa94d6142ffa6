package org.bieming.builder.mine.form;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.input.glossary.Glossary;
import org.bieming.text.TermKey;

/** The other ways to write a name that the glossary gives, in either language, with the name's number kept. */
public final class Translations {
    /** How directly the glossary gives a term, in rising order. */
    public enum Match {
        NONE,
        INITIALS_OF_MEANING,
        /** FF16 for 最终幻想16. */
        INITIALS_OF_NAME,
        /** What the name's words mean: Honor for 荣耀, OnePlus for 一加. */
        MEANING,
        /** What the glossary lists for the name itself: Nokia for 诺基亚. */
        NAME;

        public boolean isWhole() {
            return compareTo(MEANING) >= 0;
        }
    }

    /** A name's words, and then any number with what follows it. */
    private static final Pattern NUMBERED = Pattern.compile("(?s)(\\D+)(.*)");

    private static final int LONGEST_COMPOUND = 6;

    private final SortedMap<String, Match> byKey = new TreeMap<>();

    public Translations(String name, Glossary glossary) {
        Matcher parts = NUMBERED.matcher(name);
        if (parts.matches()) {
            String stem = TermKey.of(parts.group(1));
            String number = " " + parts.group(2);
            glossary.otherNames(stem).forEach(other -> add(other + number, Match.NAME, Match.INITIALS_OF_NAME));
            meanings(stem, glossary).forEach(words -> add(words + number, Match.MEANING, Match.INITIALS_OF_MEANING));
        }
    }

    public Set<String> keys() {
        return Collections.unmodifiableSet(byKey.keySet());
    }

    public Match matchOf(String key) {
        return byKey.getOrDefault(key, Match.NONE);
    }

    private void add(String translation, Match whole, Match initials) {
        BinaryOperator<Match> better = BinaryOperator.maxBy(Comparator.naturalOrder());
        List<FoldedSpelling> notations = Respellings.of(translation);
        notations.forEach(notation -> byKey.merge(notation.key(), whole, better));
        List<FoldedSpelling> words = notations.get(0).pieces();
        if (notations.get(0).count(Script.HAN) == 0
                && words.stream().filter(word -> word.count(Script.LETTERS) > 0).count() > 1) {
            Respellings.of(FoldedSpelling.initials(words))
                    .forEach(notation -> byKey.merge(notation.key(), initials, better));
        }
    }

    /** Those of the whole, or else of its two halves. What stands before 之 or 的 may come last in English. */
    private static Set<String> meanings(String stem, Glossary glossary) {
        Set<String> meanings = new LinkedHashSet<>(glossary.meanings(stem));
        boolean compound = meanings.isEmpty() && stem.length() <= LONGEST_COMPOUND;
        for (int split = 1; compound && split < stem.length(); split++) {
            boolean possessive = "之的".indexOf(stem.charAt(split)) >= 0;
            for (String first : glossary.meanings(stem.substring(0, split))) {
                for (String second : glossary.meanings(stem.substring(possessive ? split + 1 : split))) {
                    meanings.add(first + " " + second);
                    if (possessive) {
                        meanings.add(second + " of " + first);
                    }
                }
            }
        }
        return meanings;
    }
}
