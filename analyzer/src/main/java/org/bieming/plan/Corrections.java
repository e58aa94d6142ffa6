package org.bieming.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.text.English;
import org.bieming.text.Folding;

/**
 * Adds to a plan what its misspelt words stand for. What was typed is still searched, and ranks first.
 *
 * @param budget how many alternatives each term that is meant may bring with it
 */
public record Corrections(Lexicon lexicon, Expansion expansion, int budget) {
    /** A segmenter cuts a misspelt name to pieces, so the guesser is shown up to this many words together. */
    private static final int MOST_WORDS = 6;

    /** Corrects the longest run of words that the guesser has an answer for, from left to right. */
    public Plan addTo(Plan plan, Guesser guesser) {
        List<Span> words = new ArrayList<>(plan.words());
        List<Span> joints = new ArrayList<>(plan.joints());
        for (int first = 0; first < words.size() && plan.isShort(); first++) {
            for (int last = Math.min(words.size(), first + MOST_WORDS) - 1; last >= first; last--) {
                int start = words.get(first).start();
                int end = words.get(last).end();
                String typed = plan.text().substring(start, end);
                boolean alone = first == last;
                Optional<String> meant =
                        alone && words.get(first).recognised() ? Optional.empty() : guesser.meant(typed);
                if (meant.isPresent() && !isRefused(typed, meant.get())) {
                    if (alone) {
                        words.set(first, withTerm(words.get(first), meant.get(), Reason.CORRECTED));
                    } else {
                        Span joint = new Span(start, end, false, List.of(Expansion.plain(typed)), List.of());
                        joints.add(withTerm(joint, meant.get(), Reason.CORRECTED));
                    }
                    first = last;
                }
            }
        }
        return new Plan(plan.text(), List.copyOf(words), List.copyOf(joints));
    }

    /** Adds to a name that was typed in the plural, as "teslas", all that the name finds. This is no correction. */
    public Plan addNamesOfPlurals(Plan plan) {
        List<Span> words = new ArrayList<>(plan.words());
        words.replaceAll(this::withNameOfPlural);
        return new Plan(plan.text(), List.copyOf(words), plan.joints());
    }

    private Span withNameOfPlural(Span word) {
        String folded = Folding.fold(word.text());
        if (!word.recognised() && folded.endsWith("s") && English.isLetters(folded) && !English.isWord(folded)) {
            Entry name = lexicon.find(folded.substring(0, folded.length() - 1));
            if (name != null
                    && name.isWhole()
                    && English.inflectionsOfName(name.key()).contains(folded)) {
                return withTerm(word, name.spelling(), Reason.VARIANT);
            }
        }
        return word;
    }

    /** A pair that the user rejected, or called rivals, is no slip. */
    private boolean isRefused(String typed, String meant) {
        Entry one = lexicon.find(typed);
        Entry other = lexicon.find(meant);
        return one != null && other != null && other.refuses(one);
    }

    private Span withTerm(Span span, String term, Reason reason) {
        Entry entry = lexicon.find(term);
        List<Alternative> all = new ArrayList<>(span.alternatives());
        List<Alternative> meant = entry == null ? List.of(Expansion.plain(term)) : expansion.ofAlone(entry);
        for (Alternative one : meant.subList(0, 1 + Math.min(budget, meant.size() - 1))) {
            boolean itself = one.reason() == Reason.TYPED;
            all.add(new Alternative(
                    one.spellings(),
                    reason.scale(one.weight()),
                    itself ? reason : one.reason(),
                    itself ? span.text() : one.source(),
                    one.shields(),
                    one.guard()));
        }
        all.sort(Comparator.comparingDouble(one -> -one.weight()));
        return span.with(all);
    }
}
