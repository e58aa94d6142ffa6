package org.bieming.plan;

import java.util.ArrayList;
import java.util.List;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.Link;
import org.bieming.text.Units;

/**
 * What speaks for a document without being what a {@link Plan} asks for. Offsets are into the plan's text.
 *
 * @param neighbours of a word, or of several that make one term. The typed form comes first with no weight: it only lends
 *     its rarity, so that a rare neighbour counts for no more than the word
 * @param parts the units of each word that has several
 * @param pairs the last unit of each word with the first of the next, which a document has if the two stand together
 */
public record LooseTerms(List<Span> neighbours, List<Span> parts, List<Span> pairs) {
    /** A term of the lexicon that the segmenter cut up has at most so many pieces. */
    private static final int MAX_JOINED_WORDS = 3;

    private static final int MAX_PARTS = 6;
    private static final int MAX_FORMS = 4;

    /** A neighbour of this similarity counts for nothing, and each step above it for {@link #SLOPE} times as much. */
    private static final float UNRELATED = 0.5f;

    private static final float SLOPE = 1.2f;

    /**
     * A name is never taken apart, since its characters say nothing about the product.
     *
     * @param each the most neighbours that one term gets
     * @param ofNames whether names get neighbours, which are mostly their rivals
     */
    public static LooseTerms of(Plan plan, Lexicon lexicon, int each, boolean ofNames, boolean withParts) {
        LooseTerms loose = new LooseTerms(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<Span> words = plan.words();
        Units scanner = new Units();
        List<Span> before = List.of();
        for (int first = 0; first < words.size(); first++) {
            Span word = words.get(first);
            List<Span> units = unitsOf(word, plan.text(), scanner);
            if (withParts && !word.recognised() && units.size() > 1 && units.size() <= MAX_PARTS) {
                loose.parts.addAll(units);
            }
            if (!before.isEmpty() && !units.isEmpty()) {
                loose.addPair(before.get(before.size() - 1), units.get(0), plan.text());
            }
            before = units;
            for (Span last : words.subList(first, Math.min(words.size(), first + MAX_JOINED_WORDS))) {
                String typed = plan.text().substring(word.start(), last.end());
                String meant = last.start() == word.start() ? word.correction().orElse(typed) : typed;
                Entry term = lexicon.find(meant);
                if (term != null && (ofNames || !term.isWhole())) {
                    loose.addNeighbours(meant, word.start(), last.end(), term, each);
                }
            }
        }
        return loose;
    }

    /** A word of one unit stands for itself, and so keeps its other forms. */
    private static List<Span> unitsOf(Span word, String text, Units units) {
        List<Span> found = new ArrayList<>();
        for (units.reset(text.substring(word.start(), word.end())); units.next(); ) {
            int start = word.start() + units.start();
            int end = word.start() + units.end();
            found.add(span(start, end, List.of(text.substring(start, end))));
        }
        return found.size() == 1 ? List.of(word) : found;
    }

    /** Chinese is written without the space that a searcher types between two words. */
    private void addPair(Span left, Span right, String text) {
        if (left.end() <= right.start()
                && text.substring(left.end(), right.start()).isBlank()) {
            String gap = Character.isIdeographic(right.text().codePointAt(0)) ? "" : " ";
            List<String> written = new ArrayList<>();
            formsOf(left).forEach(one -> formsOf(right).forEach(other -> written.add(one + gap + other)));
            pairs.add(span(left.start(), right.end(), written));
        }
    }

    /** As typed, inflected and corrected: "bath mirrors" stands together in "bath mirror" too. */
    private static List<String> formsOf(Span unit) {
        List<String> forms = new ArrayList<>(List.of(unit.text()));
        for (Alternative other : unit.added()) {
            if (other.reason() == Reason.VARIANT || other.reason() == Reason.CORRECTED) {
                forms.addAll(other.spellings());
            }
        }
        return forms.subList(0, Math.min(forms.size(), MAX_FORMS));
    }

    private void addNeighbours(String typed, int start, int end, Entry term, int each) {
        List<Alternative> all =
                new ArrayList<>(List.of(new Alternative(List.of(typed), 0, Reason.TYPED, typed, List.of())));
        for (Entry.Linked near : term.links(Link.RELATED)) {
            float weight = Math.round(1000 * SLOPE * (near.weight() - UNRELATED)) / 1000f;
            if (all.size() <= each && weight > 0) {
                all.add(new Alternative(near.entry().spellings(), weight, Reason.RELATED, typed, List.of()));
            }
        }
        if (all.size() > 1) {
            neighbours.add(new Span(start, end, false, all, List.of()));
        }
    }

    private static Span span(int start, int end, List<String> spellings) {
        Alternative typed = new Alternative(spellings, 1, Reason.TYPED, spellings.get(0), List.of());
        return new Span(start, end, false, List.of(typed), List.of());
    }
}
