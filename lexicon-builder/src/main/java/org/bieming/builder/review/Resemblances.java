package org.bieming.builder.review;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.bieming.builder.mine.form.FoldedSpelling;
import org.bieming.builder.mine.form.Likeness;
import org.bieming.builder.vectors.space.Space;
import org.bieming.text.TermKey;

/** Finds how terms resemble one another, by their spelling and by the build's word vectors. */
final class Resemblances {
    private static final int NEAREST = 20;
    private static final double SAME_SOUND = 0.9;

    /** In a shorter word, one letter more or less makes another word. */
    private static final int LETTERS_FOR_A_TYPO = 5;

    private final Space space;
    private final Map<String, List<String>> bySound = new HashMap<>();
    private final Map<String, Map<String, String>> nearest = new HashMap<>();

    Resemblances(Space space) {
        this.space = space;
        space.words().forEach(word -> bySound.computeIfAbsent(
                        FoldedSpelling.of(word).romanised(), sound -> new ArrayList<>(1))
                .add(word));
    }

    /** The words of the crawl that may be other ways to write the term. */
    List<String> variantsOf(String term) {
        FoldedSpelling spelling = FoldedSpelling.of(term);
        if (spelling.size() < 2) {
            return List.of(); // One character has dozens of homophones.
        }
        Stream<String> near = nearestTo(term).values().stream().filter(word -> {
            FoldedSpelling other = FoldedSpelling.of(word);
            return soundAlike(spelling, other)
                    || (other.weight() > 1 && spelling.key().contains(other.key()));
        });
        Stream<String> homophones = bySound.getOrDefault(spelling.romanised(), List.of()).stream();
        return Stream.concat(near, homophones).distinct().toList();
    }

    Set<Resemblance> between(String name, String judged, String pending) {
        FoldedSpelling from = FoldedSpelling.of(judged);
        FoldedSpelling to = FoldedSpelling.of(pending);
        Set<Resemblance> clues = EnumSet.noneOf(Resemblance.class);
        String nameKey = TermKey.of(name);
        if (from.key().contains(to.key())) {
            clues.add(Resemblance.PART_OF_IT);
        } else if (to.key().contains(from.key())) {
            clues.add(Resemblance.HOLDS_IT);
        } else if (soundAlike(from, to)) {
            clues.add(Resemblance.SOUNDS_ALIKE);
        } else if (from.key()
                .codePoints()
                .anyMatch(c -> Character.isIdeographic(c)
                        && nameKey.indexOf(c) < 0
                        && to.key().indexOf(c) >= 0)) {
            clues.add(Resemblance.SHARES_A_CHARACTER);
        }
        if (nearestTo(judged).containsKey(TermKey.of(pending))) {
            clues.add(Resemblance.USED_ALIKE);
        }
        return clues;
    }

    private static boolean soundAlike(FoldedSpelling one, FoldedSpelling other) {
        return Likeness.sound(one, other) >= SAME_SOUND
                || (Math.min(one.size(), other.size()) >= LETTERS_FOR_A_TYPO
                        && Likeness.typos(one.key(), other.key()) == 1);
    }

    /** By their keys. */
    private Map<String, String> nearestTo(String term) {
        return nearest.computeIfAbsent(term, key -> {
            Map<String, String> words = new LinkedHashMap<>();
            if (space.knows(term)) {
                space.similar(term, NEAREST).forEach(near -> words.putIfAbsent(TermKey.of(near.term()), near.term()));
            }
            return words;
        });
    }
}
