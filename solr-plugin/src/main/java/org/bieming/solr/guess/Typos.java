package org.bieming.solr.guess;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.plan.Guesser;
import org.bieming.plan.Memory;
import org.bieming.text.English;
import org.bieming.text.Folding;
import org.bieming.text.Units;

/** Corrects one request's slips of the hand in Latin letters. A word of the dictionary or of a name is never one. */
final class Typos implements Guesser {
    /** A shorter word is too often another word, or a code. */
    private static final int FEWEST_LETTERS = 5;

    private static final int FEWEST_LETTERS_FOR_TWO_SLIPS = 8;

    /** A rarer word that no dictionary has is as likely a slip, or another brand, as what was meant. */
    private static final int FEWEST_USES_OF_A_BRAND = 10;

    private record Corrected(String word) implements Memory.Question<String> {
        @Override
        public int size(String answer) {
            return 1;
        }
    }

    private final Lexicon lexicon;
    private final NameWords nameWords;
    private final SearchedTerms indexed;
    private final Map<String, String> corrected = new HashMap<>();

    Typos(Lexicon lexicon, NameWords nameWords, SearchedTerms indexed) {
        this.lexicon = lexicon;
        this.nameWords = nameWords;
        this.indexed = indexed;
    }

    /** One word may become any word. Several, or a word with a number, must become a term of the lexicon. */
    @Override
    public Optional<String> meant(String typed) {
        String folded = Folding.fold(typed);
        String meant = English.longestRun(folded) < FEWEST_LETTERS ? folded : withWordsCorrected(folded);
        if (meant.equals(folded)) {
            return Optional.empty();
        }
        Entry term = lexicon.find(meant);
        if (term != null && term.isWhole()) {
            return Optional.of(term.spelling());
        }
        return folded.matches("[a-z'-]+") ? Optional.of(meant) : Optional.empty();
    }

    private String withWordsCorrected(String folded) {
        StringBuilder meant = new StringBuilder();
        for (int start = 0, end = 0; start < folded.length(); start = end) {
            while (end < folded.length() && English.isLetter(folded.charAt(end))) {
                end++;
            }
            end = Math.max(end, start + 1);
            String run = folded.substring(start, end);
            meant.append(run.length() < FEWEST_LETTERS ? run : corrected.computeIfAbsent(run, this::recall));
        }
        return meant.toString();
    }

    private String recall(String word) {
        return word.length() > Units.MAX_RUN || nameWords.has(word) || English.isWord(word)
                ? word
                : indexed.memory().recall(new Corrected(word), () -> correct(word));
    }

    private String correct(String word) {
        List<String> near = new ArrayList<>(nameWords.near(word));
        near.removeIf(name -> !indexed.favours(name, true, word));
        if ((near.isEmpty() && indexed.has(word)) || isInflected(word)) {
            return word;
        }
        if (near.isEmpty()) {
            near.addAll(indexed.near(word, word.length() < FEWEST_LETTERS_FOR_TWO_SLIPS ? 1 : 2));
            near.removeIf(other -> !English.isWord(other) && indexed.documents(other) < FEWEST_USES_OF_A_BRAND);
        }
        Comparator<String> likeliest = Comparator.<String, Boolean>comparing(other -> NameWords.isOneSlip(word, other))
                .thenComparingInt(indexed::documents);
        return near.isEmpty() ? word : Collections.max(near, likeliest);
    }

    /** Whether it is only the plural or the singular of a word that the dictionary lacks. */
    private boolean isInflected(String word) {
        return English.inflections(word).stream().anyMatch(form -> nameWords.has(form) || indexed.has(form));
    }
}
