package org.bieming.builder.mine.propose;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.Alphabet;
import org.bieming.builder.corpus.SuffixIndex;
import org.bieming.builder.mine.form.Likeness;

/** Finds the corpus's words of letters that are a typo or two away from a given one, by what they share less a letter. */
final class Misspellings {
    private static final int MIN_LENGTH = 3;
    private static final int MAX_LENGTH = 24;

    private final Alphabet alphabet;
    private final Int2ObjectOpenHashMap<IntList> unitsByRemainder = new Int2ObjectOpenHashMap<>();

    Misspellings(Alphabet alphabet, SuffixIndex index) {
        this.alphabet = alphabet;
        for (int unit = 0; unit < alphabet.size(); unit++) {
            if (alphabet.script(unit) == Alphabet.Script.LETTERS && index.count(unit) > 1) {
                for (int remainder : remainders(alphabet.text(unit)).toArray()) {
                    unitsByRemainder
                            .computeIfAbsent(remainder, hash -> new IntArrayList(1))
                            .add(unit);
                }
            }
        }
    }

    List<String> of(String word) {
        return remainders(word)
                .flatMap(hash ->
                        unitsByRemainder.getOrDefault(hash, IntList.of()).intStream())
                .distinct()
                .mapToObj(alphabet::text)
                .filter(other -> !other.equals(word) && Likeness.typos(word, other) <= (word.length() > 4 ? 2 : 1))
                .toList();
    }

    /** Hashes of the word itself, and of the word without each of its letters. */
    private static IntStream remainders(String word) {
        if (word.length() < MIN_LENGTH || word.length() > MAX_LENGTH) {
            return IntStream.empty();
        }
        return IntStream.rangeClosed(0, word.length())
                .map(i -> (word.substring(0, i) + word.substring(Math.min(i + 1, word.length()))).hashCode());
    }
}
