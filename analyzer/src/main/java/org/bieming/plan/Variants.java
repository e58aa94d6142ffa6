package org.bieming.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.Link;
import org.bieming.plan.Alternative.Shield;
import org.bieming.text.Folding;
import org.jspecify.annotations.Nullable;

/**
 * Adds to a plan the other ways that documents write its terms: inflected, joined or apart, and with a number or a
 * unit of measure in another notation. A variant keeps the guard and the shields of its term, and ranks just below it. It is the same term,
 * so it takes nothing from the {@link Budget}.
 *
 * @param indexed only the variants that the documents have are added
 */
public record Variants(Lexicon lexicon, Inflected inflected, IndexedWords indexed) {
    /** Whose English inflections are searched. With {@code ALL} come the other variants that only a search wants. */
    public enum Inflected {
        NOTHING,
        /** Audis are Audi, to a filter too. */
        NAMES,
        ALL
    }

    /** An alias is already a shortening or a guess, and its number in another notation would be a further one. */
    private enum Role {
        WORD,
        NAME,
        ALIAS
    }

    private record Varied(Inflected inflected, boolean recognised, List<Alternative> terms)
            implements Memory.Question<List<Alternative>> {
        @Override
        public int size(List<Alternative> answer) {
            return Alternative.size(answer);
        }
    }

    public Plan addTo(Plan plan) {
        List<Span> joints = new ArrayList<>(plan.joints());
        joints.replaceAll(this::addTo);
        for (int second = 1; second < plan.words().size() && plan.isShort(); second++) {
            addJoint(plan.text(), plan.words().get(second - 1), plan.words().get(second), joints);
        }
        List<Span> words = new ArrayList<>(plan.words());
        words.replaceAll(this::addTo);
        return new Plan(plan.text(), List.copyOf(words), List.copyOf(joints));
    }

    private Span addTo(Span span) {
        if (span.alternatives().size() == 1 && !span.recognised() && !mayVary(span.text())) {
            return span;
        }
        return span.with(indexed.memory()
                .recall(new Varied(inflected, span.recognised(), span.alternatives()), () -> withVariants(span)));
    }

    private List<Alternative> withVariants(Span span) {
        List<Alternative> all = new ArrayList<>(span.alternatives());
        span.alternatives().forEach(term -> of(term, span.recognised()).ifPresent(all::add));
        all.sort(Comparator.comparingDouble(alternative -> -alternative.weight()));
        return List.copyOf(all);
    }

    /** Only letters and numbers are written in several ways, and most Chinese words have neither. */
    private static boolean mayVary(String spelling) {
        for (int i = 0; i < spelling.length(); i++) {
            if (!Character.isIdeographic(spelling.charAt(i))) {
                return true;
            }
        }
        return Notations.hasNumeral(Folding.fold(spelling));
    }

    /** Two words that documents write as one, or a number and the word beside it that they write otherwise. */
    private void addJoint(String text, Span first, Span second, List<Span> joints) {
        if (!(mayVary(first.text()) || mayVary(second.text()))
                || !text.substring(first.end(), second.start()).isBlank()
                || joints.stream().anyMatch(one -> one.start() == first.start() && one.end() == second.end())) {
            return;
        }
        Alternative both = Expansion.plain(text.substring(first.start(), second.end()));
        String left = Folding.fold(first.text());
        String right = Folding.fold(second.text());
        Set<String> written = new LinkedHashSet<>(isLoose() ? Measures.of(both.spelling()) : Set.of());
        if (Compounds.joins(left, right, isLoose())) {
            written.add(left + right);
        }
        if (Notations.isNumber(right)) {
            written.addAll(Notations.of(both.spelling(), false));
        }
        asAlternative(both, written)
                .ifPresent(variant ->
                        joints.add(new Span(first.start(), second.end(), false, List.of(both, variant), List.of())));
    }

    /**
     * A term's variants, as one alternative.
     *
     * @param recognised whether the typed form is a name or an alias
     */
    Optional<Alternative> of(Alternative term, boolean recognised) {
        if (term.reason() == Reason.RELATED || term.reason() == Reason.VARIANT) {
            return Optional.empty();
        }
        Role role =
                switch (term.reason()) {
                    case TYPED -> recognised ? Role.NAME : Role.WORD;
                    case CORRECTED -> isWhole(lexicon.find(term.spelling())) ? Role.NAME : Role.WORD;
                    case NAME -> Role.NAME;
                    default -> Role.ALIAS;
                };
        Set<String> written = written(term.spellings(), role);
        if (role != Role.WORD) {
            written.removeIf(variant -> isRuledOn(term, variant));
        }
        return asAlternative(term, written);
    }

    private Set<String> written(List<String> spellings, Role role) {
        Set<String> variants = new LinkedHashSet<>();
        for (String spelling : spellings) {
            if (role == Role.WORD ? isLoose() : inflected != Inflected.NOTHING) {
                variants.addAll(Inflections.of(spelling, role != Role.WORD));
            }
            if (role == Role.WORD && isLoose()) {
                variants.addAll(Measures.of(spelling));
            }
            if (role != Role.ALIAS) {
                variants.addAll(Notations.of(spelling, role == Role.NAME));
            }
            variants.addAll(Compounds.apart(spelling, role == Role.WORD && isLoose()));
        }
        return variants;
    }

    private boolean isLoose() {
        return inflected == Inflected.ALL;
    }

    private Optional<Alternative> asAlternative(Alternative term, Set<String> variants) {
        variants.removeIf(variant -> !indexed.has(variant));
        if (variants.isEmpty()) {
            return Optional.empty();
        }
        List<String> kept = List.copyOf(variants);
        List<Shield> shields = new ArrayList<>();
        for (Shield shield : term.shields()) {
            List<String> spellings = new ArrayList<>(shield.spellings());
            spellings.addAll(written(shield.spellings(), Role.NAME));
            shields.add(new Shield(spellings));
        }
        kept.forEach(variant -> shields.addAll(Notations.shields(variant)));
        Reason reason = term.reason() == Reason.TYPED ? Reason.VARIANT : term.reason();
        float weight = Reason.VARIANT.scale(term.weight());
        return Optional.of(new Alternative(kept, weight, reason, term.source(), shields, term.guard()));
    }

    /** What the lexicon says of a spelling outranks the rules: it may be another name, rejected, or a guarded alias. */
    private boolean isRuledOn(Alternative alternative, String variant) {
        Entry other = lexicon.find(variant);
        Entry term = other == null ? null : lexicon.find(alternative.spelling());
        return other != null
                && term != null
                && !other.equals(term)
                && (other.isWhole()
                        || other.has(Link.NAME)
                        || Stream.concat(Stream.of(term), term.linked(Link.NAME).stream())
                                .anyMatch(name -> name.refuses(other)));
    }

    private static boolean isWhole(@Nullable Entry entry) {
        return entry != null && entry.isWhole();
    }
}
