package org.bieming.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.Link;
import org.bieming.plan.Alternative.Shield;
import org.bieming.text.Folding;
import org.jspecify.annotations.Nullable;

/**
 * Adds to a plan the other ways that documents write its terms: inflected, joined or apart, and with a number in the
 * other notation. A variant keeps the guard and the shields of its term, and ranks just below it. It is the same term,
 * so it takes nothing from the {@link Budget}.
 *
 * @param indexed only the variants that the documents have are added
 */
public record Variants(Lexicon lexicon, Inflected inflected, IndexedWords indexed) {
    /** Whose English inflections are searched. */
    public enum Inflected {
        NOTHING,
        /** Audis are Audi, to a filter too. */
        NAMES,
        ALL
    }

    public Plan addTo(Plan plan) {
        List<Span> joints =
                new ArrayList<>(plan.joints().stream().map(this::addTo).toList());
        for (int second = 1; second < plan.words().size() && plan.isShort(); second++) {
            addJoint(plan.text(), plan.words().get(second - 1), plan.words().get(second), joints);
        }
        return new Plan(plan.text(), plan.words().stream().map(this::addTo).toList(), List.copyOf(joints));
    }

    private Span addTo(Span span) {
        List<Alternative> all = new ArrayList<>(span.alternatives());
        span.alternatives().forEach(term -> of(term, span.recognised()).ifPresent(all::add));
        all.sort(Comparator.comparingDouble(alternative -> -alternative.weight()));
        return span.with(all);
    }

    /** Two words that documents write as one, or a word and its number that they write otherwise. */
    private void addJoint(String text, Span first, Span second, List<Span> joints) {
        String left = Folding.fold(first.text());
        String right = Folding.fold(second.text());
        boolean joins = Compounds.joins(left, right, inflected == Inflected.ALL);
        if ((joins || Notations.isNumber(right))
                && text.substring(first.end(), second.start()).isBlank()
                && joints.stream().noneMatch(one -> one.start() == first.start() && one.end() == second.end())) {
            String both = text.substring(first.start(), second.end());
            Set<String> written = joins ? Set.of(left + right) : Notations.of(both, false);
            Alternative typed = Expansion.plain(both);
            asAlternative(typed, written)
                    .ifPresent(variant -> joints.add(
                            new Span(first.start(), second.end(), false, List.of(typed, variant), List.of())));
        }
    }

    /**
     * A term's variants, as one alternative.
     *
     * @param recognised whether the typed form is a name or an alias
     */
    Optional<Alternative> of(Alternative term, boolean recognised) {
        return term.reason() == Reason.RELATED || term.reason() == Reason.VARIANT
                ? Optional.empty()
                : asAlternative(term, written(term.spellings(), isName(term, recognised)));
    }

    private boolean isName(Alternative alternative, boolean recognised) {
        return switch (alternative.reason()) {
            case TYPED -> recognised;
            case CORRECTED -> isWhole(lexicon.find(alternative.spelling()));
            default -> true;
        };
    }

    private Set<String> written(List<String> spellings, boolean ofName) {
        Set<String> variants = new LinkedHashSet<>();
        for (String spelling : spellings) {
            if (inflected == Inflected.ALL || (inflected == Inflected.NAMES && ofName)) {
                variants.addAll(Inflections.of(spelling, ofName));
            }
            variants.addAll(Compounds.apart(spelling, inflected == Inflected.ALL && !ofName));
            variants.addAll(Notations.of(spelling, ofName));
        }
        return variants;
    }

    private Optional<Alternative> asAlternative(Alternative term, Set<String> variants) {
        List<String> kept = variants.stream()
                .filter(variant -> indexed.has(variant) && !isAnotherThing(term, variant))
                .toList();
        if (kept.isEmpty()) {
            return Optional.empty();
        }
        List<Shield> shields = new ArrayList<>();
        for (Shield shield : term.shields()) {
            List<String> spellings = new ArrayList<>(shield.spellings());
            spellings.addAll(written(shield.spellings(), true));
            shields.add(new Shield(spellings));
        }
        kept.forEach(variant -> shields.addAll(Notations.shields(variant)));
        Reason reason = term.reason() == Reason.TYPED ? Reason.VARIANT : term.reason();
        return Optional.of(new Alternative(
                kept, Reason.VARIANT.scale(term.weight()), reason, term.source(), shields, term.guard()));
    }

    /** The catalogue and the user's decisions outrank the rules of spelling. */
    private boolean isAnotherThing(Alternative alternative, String variant) {
        Entry other = lexicon.find(variant);
        Entry term = other == null ? null : lexicon.find(alternative.spelling());
        return other != null
                && term != null
                && !other.equals(term)
                && ((term.isName() && other.isName())
                        || term.linked(Link.REJECTED).contains(other)
                        || term.linked(Link.RIVAL).contains(other));
    }

    private static boolean isWhole(@Nullable Entry entry) {
        return entry != null && entry.isWhole();
    }
}
