package org.bieming.solr.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.plan.Guesser;
import org.bieming.plan.Plan;
import org.bieming.product.NameReading;
import org.bieming.segment.Jieba;
import org.bieming.text.English;
import org.bieming.text.Folding;
import org.bieming.text.Pinyin;
import org.bieming.text.TermKey;

/**
 * Corrects pinyin, and characters that sound like the right ones. The test is one of form and of use, since nearness in
 * an embedding cannot be: 麦香奶茶 is nearer to 麦香红茶 than most slips are.
 */
record SoundAlikes(Lexicon lexicon, SoundKeys sounds, NameWords nameWords, SearchedTerms indexed, Chooser chooser)
        implements Guesser {
    /** Shorter terms are too often other words. */
    private static final int FEWEST_CHARACTERS = 3;

    private static final int FEWEST_IN_PINYIN = 4;

    /** Jieba's dictionary has common misspellings too, such as 肯得基, at this frequency or below. */
    private static final int MOST_USES_OF_A_SLIP = 3;

    /** Picks one of several terms that sound like what was typed and are equally common. */
    @FunctionalInterface
    interface Chooser {
        String choose(String typed, List<String> names);
    }

    @Override
    public Optional<String> meant(String typed) {
        String key = TermKey.of(typed);
        if (key.length() < FEWEST_CHARACTERS) {
            return Optional.empty();
        }
        List<Entry> terms = new ArrayList<>(sounds.like(key, lexicon));
        terms.removeIf(term -> !isMisheard(key, term));
        if (sounds.mayBeNameOutOfOrder(key)) {
            terms.addAll(withTwoSwapped(key));
        }
        if (terms.isEmpty() || isReal(typed, key)) {
            return Optional.empty();
        }
        terms.removeIf(term -> !indexed.favours(term.spelling(), term.isWhole(), typed));
        Comparator<Entry> likeliest =
                Comparator.comparing(Entry::isWhole).thenComparingInt(term -> indexed.documents(term.spelling()));
        return terms.stream().max(likeliest).map(best -> {
            List<String> equals = terms.stream()
                    .filter(term -> likeliest.compare(term, best) == 0)
                    .map(Entry::spelling)
                    .toList();
            return equals.size() > 1 && SoundKeys.characters(key) > 0 ? chooser.choose(typed, equals) : equals.get(0);
        });
    }

    /**
     * Pinyin may stand for any term. Of characters most must be right, and a term that is no name must be a word of the
     * dictionary and sound just the same.
     */
    private static boolean isMisheard(String key, Entry term) {
        String meant = term.key();
        if (key.length() != meant.length() || SoundKeys.characters(key) < SoundKeys.characters(meant)) {
            return key.length() >= FEWEST_IN_PINYIN && (term.isWhole() || SoundKeys.characters(key) == 0);
        }
        int[] wrong = IntStream.range(0, key.length())
                .filter(at -> key.charAt(at) != meant.charAt(at))
                .toArray();
        boolean near = term.isWhole()
                ? wrong.length == 1 || (wrong.length == 2 && key.length() > FEWEST_CHARACTERS)
                : wrong.length == 1
                        && Jieba.standard().frequency(meant) > 0
                        && usualReading(key, wrong[0]).equals(usualReading(meant, wrong[0]));
        return near && !NameReading.of(meant).conflictsWith(key);
    }

    private static Optional<String> usualReading(String key, int at) {
        return Pinyin.readings(key.charAt(at)).stream().findFirst();
    }

    private List<Entry> withTwoSwapped(String key) {
        List<Entry> names = new ArrayList<>();
        for (int at = 0; at + 1 < key.length(); at++) {
            String two = key.substring(at, at + 2);
            Entry name = SoundKeys.characters(two) < 2
                    ? null
                    : lexicon.find(key.substring(0, at) + two.charAt(1) + two.charAt(0) + key.substring(at + 2));
            if (name != null && name.isName() && !NameReading.of(name.key()).conflictsWith(key)) {
                names.add(name);
            }
        }
        return names;
    }

    /** Chinese words that were typed apart are meant as they stand. */
    private boolean isReal(String typed, String key) {
        Entry entry = lexicon.find(key);
        if ((entry != null && entry.isWhole()) || nameWords.has(key)) {
            return true;
        }
        return SoundKeys.characters(key) > 0
                ? Jieba.standard().frequency(key) > MOST_USES_OF_A_SLIP
                        || (SoundKeys.characters(key) == key.length() && Plan.hasSpace(typed, 0, typed.length()))
                : Arrays.stream(Folding.fold(typed).split("[^a-z]+"))
                        .allMatch(word -> word.isEmpty() || English.isWord(word));
    }
}
