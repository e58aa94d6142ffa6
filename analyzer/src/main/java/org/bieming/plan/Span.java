package org.bieming.plan;

import java.util.List;
import java.util.Optional;

/**
 * A stretch of the query, and the terms that satisfy it.
 *
 * @param recognised whether it is a name, an alias or a shield of the lexicon
 * @param alternatives the typed form, then the others, strongest first
 * @param trimmed the alternatives that the budget left no room for
 */
public record Span(int start, int end, boolean recognised, List<Alternative> alternatives, List<Alternative> trimmed) {
    public Alternative typed() {
        return alternatives.get(0);
    }

    /** The text as it was typed. */
    public String text() {
        return typed().spelling();
    }

    public List<Alternative> added() {
        return alternatives.subList(1, alternatives.size());
    }

    /** What the typed form is taken to mean, if it is misspelt. */
    public Optional<String> correction() {
        for (Alternative one : alternatives) {
            if (one.reason() == Reason.CORRECTED) {
                return Optional.of(one.spelling());
            }
        }
        return Optional.empty();
    }

    public boolean hasGuard() {
        for (Alternative alternative : alternatives) {
            if (!alternative.guard().isNone()) {
                return true;
            }
        }
        return false;
    }

    /** The span without its guarded alternatives, for a search that cannot test a guard. */
    public Span unguarded() {
        return with(alternatives.stream().filter(one -> one.guard().isNone()).toList());
    }

    Span with(List<Alternative> others) {
        return new Span(start, end, recognised, List.copyOf(others), trimmed);
    }

    /** The span with only so many of its added alternatives. */
    Span keeping(int count) {
        int kept = 1 + count;
        return new Span(
                start, end, recognised, alternatives.subList(0, kept), alternatives.subList(kept, alternatives.size()));
    }
}
