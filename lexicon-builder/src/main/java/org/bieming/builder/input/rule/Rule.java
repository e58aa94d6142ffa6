package org.bieming.builder.input.rule;

import java.util.List;

/**
 * One line of a synonyms file.
 *
 * @param targets what the terms find, one way; empty if the terms are all equivalent
 */
public record Rule(List<String> terms, List<String> targets) {
    public Rule {
        terms = List.copyOf(terms);
        targets = List.copyOf(targets);
    }
}
