package org.bieming.solr.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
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
 * Corrects one request's pinyin, sound-alike characters and slips of the hand. The test is one of form and of use, since
 * nearness in an embedding cannot be: 麦香奶茶 is nearer to 麦香红茶 than most slips are.
 *
 * <p>A word of a dictionary or of a name is never corrected. Nor is one that the documents have, unless it stands for a
 * name that they have far more often, since reviewers misspell names too.
 */
final class Typos implements Guesser {
    /** Shorter terms are too often other words, or codes. */
    private static final int FEWEST_CHARACTERS = 3;

    private static final int FEWEST_IN_PINYIN = 4;
    private static final int FEWEST_LETTERS = 5;
    private static final int FEWEST_LETTERS_FOR_TWO_SLIPS = 8;

    /** A rarer word that no dictionary has is as likely a slip, or another brand, as what was meant. */
    private static final int FEWEST_USES_OF_A_BRAND = 10;

    private static final int NAME_OUTNUMBERS_SLIP = 20;

    /** Jieba's dictionary has common misspellings too, such as 肯得基, at this frequency or below. */
    private static final int MOST_USES_OF_A_SLIP = 3;

    private static final Pattern LONG_WORD = Pattern.compile("[a-z]{" + FEWEST_LETTERS + ",}");

    private final Lexicon lexicon;
    private final Sounds sounds;
    private final NameWords nameWords;
    private final SearchedTerms indexed;
    private final Chooser chooser;
    private final Map<String, String> corrected = new HashMap<>();

    /** Picks one of several terms that sound like what was typed and are equally common. */
    @FunctionalInterface
    interface Chooser {
        String choose(String typed, List<String> names);
    }

    Typos(Lexicon lexicon, Sounds sounds, NameWords nameWords, SearchedTerms indexed, Chooser chooser) {
        this.lexicon = lexicon;
        this.sounds = sounds;
        this.nameWords = nameWords;
        this.indexed = indexed;
        this.chooser = chooser;
    }

    @Override
    public Optional<String> meant(String typed) {
        String key = TermKey.of(typed);
        return key.length() < FEWEST_CHARACTERS
                ? Optional.empty()
                : bySound(typed, key).or(() -> byLetters(typed));
    }

    private Optional<String> bySound(String typed, String key) {
        List<Entry> terms = new ArrayList<>(sounds.like(key, lexicon));
        terms.removeIf(term -> !isMisheard(key, term));
        terms.addAll(withTwoSwapped(key));
        if (terms.isEmpty() || isReal(typed, key)) {
            return Optional.empty();
        }
        terms.removeIf(term -> !outnumbers(term.spelling(), term.isWhole(), typed));
        Comparator<Entry> likeliest =
                Comparator.comparing(Entry::isWhole).thenComparingInt(term -> indexed.documents(term.spelling()));
        return terms.stream().max(likeliest).map(best -> {
            List<String> equals = terms.stream()
                    .filter(term -> likeliest.compare(term, best) == 0)
                    .map(Entry::spelling)
                    .toList();
            return equals.size() > 1 && Sounds.characters(key) > 0 ? chooser.choose(typed, equals) : equals.get(0);
        });
    }

    /** Pinyin may stand for any term. Of characters most must be right, and those of a common word must sound just the same. */
    private static boolean isMisheard(String key, Entry term) {
        String meant = term.key();
        if (key.length() != meant.length() || Sounds.characters(key) < Sounds.characters(meant)) {
            return key.length() >= FEWEST_IN_PINYIN && (term.isWhole() || Sounds.characters(key) == 0);
        }
        int[] wrong = IntStream.range(0, key.length())
                .filter(at -> key.charAt(at) != meant.charAt(at))
                .toArray();
        boolean near = term.isWhole()
                ? wrong.length == 1 || (wrong.length == 2 && key.length() > FEWEST_CHARACTERS)
                : wrong.length == 1
                        && !Collections.disjoint(
                                Pinyin.readings(key.charAt(wrong[0])), Pinyin.readings(meant.charAt(wrong[0])));
        return near && !NameReading.of(meant).conflictsWith(key);
    }

    private List<Entry> withTwoSwapped(String key) {
        List<Entry> names = new ArrayList<>();
        for (int at = 0; at + 1 < key.length(); at++) {
            String two = key.substring(at, at + 2);
            Entry name = Sounds.characters(two) < 2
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
        return Sounds.characters(key) > 0
                ? Jieba.standard().frequency(key) > MOST_USES_OF_A_SLIP
                        || (Sounds.characters(key) == key.length() && Plan.hasSpace(typed, 0, typed.length()))
                : Arrays.stream(Folding.fold(typed).split("[^a-z]+"))
                        .allMatch(word -> word.isEmpty() || English.isWord(word));
    }

    /** One word may become any word. Several, or a word with a number, must become a term of the lexicon. */
    private Optional<String> byLetters(String typed) {
        String folded = Folding.fold(typed);
        String meant =
                LONG_WORD.matcher(folded).replaceAll(word -> corrected.computeIfAbsent(word.group(), this::correct));
        if (meant.equals(folded)) {
            return Optional.empty();
        }
        Entry term = lexicon.find(meant);
        if (term != null && term.isWhole()) {
            return Optional.of(term.spelling());
        }
        return folded.matches("[a-z'-]+") ? Optional.of(meant) : Optional.empty();
    }

    private String correct(String word) {
        if (English.isWord(word)
                || nameWords.has(word)
                || English.inflections(word).stream().anyMatch(form -> nameWords.has(form) || indexed.has(form))) {
            return word;
        }
        List<String> near = new ArrayList<>(nameWords.near(word));
        near.removeIf(name -> !outnumbers(name, true, word));
        if (near.isEmpty() && !indexed.has(word)) {
            near.addAll(indexed.near(word, word.length() < FEWEST_LETTERS_FOR_TWO_SLIPS ? 1 : 2));
            near.removeIf(other -> !English.isWord(other) && indexed.documents(other) < FEWEST_USES_OF_A_BRAND);
        }
        Comparator<String> likeliest = Comparator.<String, Boolean>comparing(other -> NameWords.isOneSlip(word, other))
                .thenComparingInt(indexed::documents);
        return near.isEmpty() ? word : Collections.max(near, likeliest);
    }

    private boolean outnumbers(String meant, boolean isName, String typed) {
        long slips = indexed.documents(typed);
        return isName
                ? slips == 0 || indexed.documents(meant) >= NAME_OUTNUMBERS_SLIP * slips
                : slips == 0 && indexed.has(meant);
    }
}
